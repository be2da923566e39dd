/// The real queenlab-cli, run as a user would run it, with no display.
#pragma once

#include <QJsonDocument>
#include <QProcess>

namespace queenlab::test {

struct Reply {
    int status;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

void launch(QProcess& process, const QString& arguments);
Reply replyOf(QProcess& process);
Reply cli(const QString& arguments, const QByteArray& input = {});

}  // namespace queenlab::test
