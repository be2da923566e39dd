/// Keeps a copy of the scene while it is unsaved, so that a crash does not lose it.
#pragma once

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <memory>
#include <optional>

#include "ui/session/run_controller.h"

namespace queenlab {

/// Each window has a file of its own, and holds a lock beside it. A file whose lock is free was left by a
/// crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Leftover {
        QString path;
        std::shared_ptr<QLockFile> lock;  ///< So that no other window offers it too.
    };

    /// It belongs to `run`.
    Recovery(Document& document, RunController& run);
    /// Removes the copy.
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// The newest.
    static std::optional<Leftover> claimLeftover();
    /// Returns once it is written.
    void saveNow();

private:
    void update();

    Document* document_;
    RunController* run_;
    QString path_;
    std::shared_ptr<QLockFile> lock_;
    QTimer delay_;
    QThreadPool writer_;
};

}  // namespace queenlab
