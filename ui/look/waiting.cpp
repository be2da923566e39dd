#include "ui/look/waiting.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>
#include <optional>

#include "core/model/input_error.h"
#include "ui/session/job.h"

namespace queenlab {

void waitFor(QWidget* parent, const QString& doing, const std::function<void()>& work) {
    QEventLoop loop;
    std::optional<QString> problem;
    JobQueue jobs([&](const QString& why) {
        problem = why;
        loop.quit();
    });
    jobs.start([&](Job& /*job*/) {
        work();
        return [&loop] { loop.quit(); };
    });

    std::optional<QProgressDialog> sign;
    QTimer::singleShot(std::chrono::milliseconds(400), &loop, [&] {
        sign.emplace(doing, QString(), 0, 0, parent);
        sign->setWindowTitle(QStringLiteral("QueenLab"));
        sign->setWindowModality(Qt::ApplicationModal);
        sign->show();
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    jobs.wait();
    if (problem) throw InputError("{}", problem->toStdString());
}

}  // namespace queenlab
