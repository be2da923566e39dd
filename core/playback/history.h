/// What a watched run keeps of its past: positions, the chart's curves and the best positions.
#pragma once

#include <vector>

#include "core/pictures/curve.h"
#include "core/playback/best_so_far.h"
#include "core/playback/record.h"
#include "core/playback/timeline.h"

namespace queenlab {

class History {
public:
    static constexpr std::size_t mostBests = 50;

    History() = default;
    explicit History(const Record& record);
    /// The run goes on from `now`, after an edit or at its start.
    void restart(const ScoredPosition& now, Score best);
    void record(Step step, const Scene& scene, const Changes& changes, Score score, Score best);
    void addBest(const ScoredPosition& best);

    const Timeline& timeline() const { return timeline_; }
    const Curve& conflicts() const { return conflicts_; }
    const Curve& unplaced() const { return unplaced_; }

    /// Begins when every piece has first been on the board.
    const Curve& bestConflicts() const { return bestConflicts_; }

    /// Oldest first. Going back in time does not remove any.
    const CopyOnWrite<std::vector<ScoredPosition>>& bests() const { return bests_; }

private:
    void plot(Step step, Score score, Score best);

    Timeline timeline_;
    Curve conflicts_;
    Curve unplaced_;
    Curve bestConflicts_;
    CopyOnWrite<std::vector<ScoredPosition>> bests_;
};

}  // namespace queenlab
