#include "core/engine/record.h"

#include "core/engine/run.h"

namespace queenlab {

Scene Record::sceneShown() const {
    const Scene then = timeline.sceneAt(shown);
    const bool showsBest =
        shown == steps && ending && ending->outcome != Outcome::Stalled && best.score < Board(then).score();
    return showsBest ? best.scene : then;
}

Record recordOf(const Run& run) {
    const History& history = *run.history();
    Record record;
    for (const Leg& leg : run.journal()) {
        record.legs.push_back({.step = leg.step,
                               .scene = leg.scene,
                               .method = leg.method,
                               .rng = leg.rng,
                               .counters = leg.counters,
                               .cause = leg.cause,
                               .replayable = leg.replayable && !leg.memory.has_value()});
    }
    record.seed = run.setup().seed;
    record.timeline = history.timeline().within(Record::budget);
    record.steps = record.shown = run.step();
    record.ending = run.ending();
    record.counters = run.counters();
    record.searchTime = run.searchTime();
    record.best = run.best();
    record.bests = *history.bests();
    record.conflicts = history.conflicts().points();
    record.unplaced = history.unplaced().points();
    record.bestConflicts = history.bestConflicts().points();
    return record;
}

}  // namespace queenlab
