/// A process of the user's, which ends with all that it has started.
#pragma once

#include <QProcess>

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
};

/// After this, writing to a pipe that nobody reads is an error, and does not end the program.
void surviveClosedPipes();

}  // namespace queenlab::programs
