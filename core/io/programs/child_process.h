/// A process of the user's, which ends with all that it has started.
#pragma once

#include <QProcess>

#include "core/system/enclosure.h"

namespace queenlab::programs {

/// Use it on one thread, which must outlive it.
class ChildProcess : public QProcess {
public:
    ChildProcess() = default;
    ~ChildProcess() override;
    Q_DISABLE_COPY_MOVE(ChildProcess)

    void launch(const QString& program, const QStringList& arguments);

    /// Once it has ended: "it crashed", or the like. Empty if it ended well.
    std::string complaint() const;

private:
    platform::Enclosure enclosure_;
};

}  // namespace queenlab::programs
