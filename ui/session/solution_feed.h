/// The solutions of a scene, family by family, found only as they are wanted.
#pragma once

#include <QObject>

#include "core/model/scene.h"
#include "ui/session/job.h"

namespace queenlab {

class SolutionFeed : public QObject {
    Q_OBJECT

public:
    /// A solution, and its images under the scene's symmetries.
    using Family = std::vector<Position>;

    enum class State : std::uint8_t { Idle, Searching, HasMore, Complete, Stopped };

    SolutionFeed();
    ~SolutionFeed() override;
    Q_DISABLE_COPY_MOVE(SolutionFeed)

    void start(const Scene& scene);
    void clear();
    /// Does nothing unless it has more.
    void fetchMore();
    void cancel();

    State state() const { return state_; }
    const std::vector<Family>& families() const { return families_; }
    std::int64_t solutions() const { return solutions_; }
    /// If it has stopped.
    const QString& whyStopped() const { return whyStopped_; }

Q_SIGNALS:
    void changed();

private:
    void take(const std::vector<Family>& more, State state, const QString& why = {});

    Scene scene_;
    State state_ = State::Idle;
    std::vector<Family> families_;
    std::int64_t solutions_ = 0;
    QString whyStopped_;
    std::shared_ptr<Job> job_;
    JobQueue jobs_;
};

}  // namespace queenlab
