/// A run with the controls of a tape player: forward, back, and to any step.
#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "core/engine/frame.h"
#include "core/engine/run.h"

namespace queenlab {

/// An earlier position comes from the timeline at once. Its explanation, if it is not in the log, and what
/// the strategy knew then, come from a replay of that leg, which `rebuild` carries on a slice at a time.
class Player {
public:
    Player(Scene scene, Setup setup);
    /// A saved run, at the step where it was left. No code of the user's runs before the first `forward`.
    Player(const Record& record, Setup setup);

    const Run& run() const { return run_; }
    Step step() const { return past_.value_or(run_.step()); }
    bool atEnd() const { return !past_ && run_.ending(); }

    /// Goes forward by up to `steps`, and returns how many. Of a great many, only the last is watched.
    Step forward(Step steps, Deadline deadline);

    /// Goes forward by one line of pseudocode. False if the deadline came first; then ask again.
    bool forwardLine(Deadline deadline);

    void back();
    void seek(Step step);

    bool rebuilding() const;
    void rebuild(Deadline deadline);

    void intervene(Intervention intervention);
    void wait(Duration time) { run_.wait(time); }
    void setLimits(Limits limits) { run_.setLimits(limits); }

    /// With the mind of one agent, if `inspected` has one.
    Frame frame(PieceId inspected = noPiece) const;
    Record record() const;

private:
    Step forwardLive(Step steps, Deadline deadline);
    Step watch(Step steps, Deadline deadline, Attention attention);
    std::size_t legAt(Step step) const;
    void startReplay();
    /// The replay, if it has caught up with the step in view and can be believed; otherwise null.
    const Search* replay() const;
    /// Makes a restored run live again. False if the deadline came first.
    bool wake(Deadline deadline);
    void showPresent(Frame& frame) const;
    void showPast(Frame& frame, Step step) const;

    Run run_;
    std::optional<Step> past_;
    std::unique_ptr<Search> replay_;
    std::size_t replayedLeg_ = 0;
    std::deque<std::shared_ptr<const Account>> log_;
    bool begun_ = false;
    bool stepsAreQuick_ = false;
    bool dormant_ = false;  ///< Restored, and not yet gone on with.
    bool mayRunCode_ = true;
};

}  // namespace queenlab
