#include "core/playback/record.h"

#include "core/playback/run.h"

namespace queenlab {

bool endsOnBest(const Ending& ending, const Leg& lastLeg, Score best, Score last) {
    const StrategyInfo& strategy = *lastLeg.method.strategy;
    const bool provedInPlace =
        ending.outcome == Outcome::Impossible && strategy.complete && !strategy.liftsPieces;
    return ending.outcome != Outcome::Stalled && !provedInPlace && best < last;
}

Scene Record::sceneShown() const {
    const Scene then = timeline.sceneAt(shown);
    const bool atEnding = shown == steps && ending && !lookingBack;
    return atEnding && endsOnBest(*ending, legs.back(), best.score, Board(then).score()) ? best.scene : then;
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
                               .replayable = leg.replayable && !leg.memory.has_value(),
                               .decisions = leg.decisions});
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
