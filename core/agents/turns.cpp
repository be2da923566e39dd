#include "core/agents/turns.h"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "core/engine/placing.h"
#include "core/model/limits.h"
#include "core/model/words.h"

namespace queenlab {
namespace {

std::string tooManyPieces(const Scene& scene, const Parameters& /*parameters*/) {
    if (std::cmp_less_equal(scene.pieceCount(), limits::agents)) return {};
    return fmt::format("it has {} pieces, and the limit for strategies with an agent each is {}",
                       grouped(std::ssize(*scene.position())), grouped(limits::agents));
}

Pause endOfTurn(Context& run, const Dispatcher& dispatcher) {
    run.remark([&] {
        return fmt::format("The observer adds up the agents' reports: {}.",
                           counted(dispatcher.observer().conflicts(), "conflict"));
    });
    return endStep(DispatcherLine::Observe);
}

/// While news is on its way, agents may believe in a peace that is not there.
bool atPeace(const Context& run, const Dispatcher& dispatcher) {
    return dispatcher.observer().conflicts() <= run.pinConflicts() && !dispatcher.hasMailInTransit();
}

/// Jumps alone can solve a small board, and a student must not take that for the work of a script.
void disownJumps(Context& run, std::int64_t jumps) {
    const int patience = run.parameters().whole("patience");
    run.explainFurther([patience] { return fmt::format("That is patience={}, not the script.", patience); });
    run.setCaveat(fmt::format("{} came from patience={}, not from the script", counted(jumps, "random jump"),
                              patience));
}

Steps shakenTurns(Context& run, Dispatcher& dispatcher) {
    const std::size_t patience =
        run.scene().pieceCount() * static_cast<std::size_t>(run.parameters().whole("patience"));
    std::int64_t fewest = dispatcher.observer().conflicts();
    std::size_t turnsWithoutGain = 0;
    std::int64_t jumps = 0;
    while (!atPeace(run, dispatcher)) {
        if (patience > 0 && turnsWithoutGain >= patience) {
            turnsWithoutGain = 0;
            dispatcher.prompt(run.rng().pick(run.freePieces()), topics::shake);
            co_await dispatcher.deliverMail();
            if (run.runsUsersCode()) disownJumps(run, ++jumps);
        } else {
            ++turnsWithoutGain;
            co_await dispatcher.giveNextTurn();
        }
        if (dispatcher.observer().conflicts() < fewest) {
            fewest = dispatcher.observer().conflicts();
            turnsWithoutGain = 0;
        }
        co_yield endOfTurn(run, dispatcher);
    }
    co_return run.settled();
}

Steps turnsInRounds(Context& run, Dispatcher& dispatcher) {
    const Step agents = std::ssize(*run.scene().position());
    const Step longestNews = run.parameters().whole("delay");
    for (Step idleTurns = 0; run.hasConflicts();) {
        for (Step turn = 0; turn < agents; ++turn) {
            co_await dispatcher.giveNextTurn();
            co_yield endOfTurn(run, dispatcher);
        }
        const bool eager = dispatcher.takeIntentions() > 0;
        idleTurns = eager ? 0 : idleTurns + agents;
        if (idleTurns >= agents + longestNews) co_return run.stalled("no agent can improve by moving alone");

        run.explain([] { return "The round ends, and nobody moves."; });
        run.remark([] { return "The round ends: the dispatcher rings the bell."; });
        co_yield DispatcherLine::Extra;
        const std::int64_t before = run.counters()[Counter::Moves];
        for (const PieceId piece : run.scene().pieces()) dispatcher.prompt(piece, topics::bell);
        co_await dispatcher.deliverMail();
        if (const std::int64_t moved = run.counters()[Counter::Moves] - before; moved > 1) {
            run.explain([&] {
                return fmt::format("At the bell {} agents move at once, none knowing of the others.", moved);
            });
        }
        co_yield endOfTurn(run, dispatcher);
    }
    co_return run.settled();
}

Steps turnsUntilProof(Context& run, Dispatcher& dispatcher) {
    while (!dispatcher.hasProof()) {
        co_await dispatcher.giveNextTurn();
        co_yield endStep(DispatcherLine::Observe);
    }
    co_return run.exhausted("an agent derived the empty nogood, so no choice of squares can work");
}

}  // namespace

Steps takeTurns(Context& run, Task<> (*behave)(Agent& me), Rhythm rhythm) {
    const Behaviour behaviour = behave;
    Ending ending = co_await takeTurns(run, behaviour, rhythm);
    co_return ending;
}

Steps takeTurns(Context& run, const Behaviour& behaviour, Rhythm rhythm) {
    co_await placeFreePieces(run);
    const auto dispatcher = std::make_shared<Dispatcher>(run);
    run.illustrate([&dispatcher] { return dispatcher->pictures(); });
    co_await dispatcher->hire(behaviour);
    run.openToInspection([dispatcher](PieceId piece) { return dispatcher->mindOf(piece); });

    constexpr std::array loops{shakenTurns, turnsInRounds, turnsUntilProof};
    Ending ending = co_await loops[indexOf(rhythm)](run, *dispatcher);
    co_return ending;
}

StrategyInfo agentStrategy(StrategyInfo own, Rhythm rhythm) {
    constexpr std::array extras{"  making a random one jump if patience runs out,",
                                "  ringing a bell after each round,",
                                "  to act on the mail that it has had,"};
    own.pseudocode.insert(own.pseudocode.begin(),
                          {
                              "place at random any piece that is off the board",
                              "the dispatcher gives each agent a turn, in order,",
                              extras[indexOf(rhythm)],
                              rhythm == Rhythm::Proving ? "  until there is peace, or an empty nogood"
                                                        : "  until the observer hears of no conflict",
                          });
    if (rhythm == Rhythm::Shaken) {
        own.parameters.push_back(Parameter::whole(
            "patience", 30, 0, 1'000'000,
            "Rounds with no better score before one random agent jumps to any free square. 0 means never."));
    }
    own.parameters.push_back(
        Parameter::whole("delay", 0, 0, 1000,
                         "The most turns that a message is held back, so that agents act on stale beliefs."));
    own.complete = rhythm == Rhythm::Proving;
    own.whyNot = tooManyPieces;
    return own;
}

}  // namespace queenlab
