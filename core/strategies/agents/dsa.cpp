/// The distributed stochastic algorithm: all agents that could improve do so at once, each by chance.
#include <fmt/format.h>

#include "core/agents/turns.h"
#include "core/engine/choices.h"
#include "core/model/words.h"

namespace queenlab::dsa {
namespace {

enum class Line : std::uint8_t { Look = firstAgentLine, Toss, Move };

Task<> behave(Agent& me) {
    Context& run = me.run();
    const double probability = run.parameters().real("probability");
    Destination plan;
    for (;;) {
        const Message heard = co_await me.receive();
        if (heard.is(topics::bell)) {
            if (plan.square == offBoard) continue;
            run.explain([&] {
                return fmt::format("At the bell {} {}.", me.name(), wordsForMove(me.square(), plan));
            });
            me.moveTo(std::exchange(plan, {}).square);
            co_yield Line::Move;
            continue;
        }

        Destination best;
        if (me.conflicts() > 0 && !me.isPinned())
            best = co_await leastAttackedSquare(run, me.boardAsSeen(), me.id(), OwnSquare::Excluded);
        if (best.square == offBoard || best.conflicts >= me.conflicts()) {
            run.explain([&] {
                return fmt::format("{} has {}, and cannot do better.", me.name(),
                                   counted(me.conflicts(), "conflict"));
            });
            co_yield Line::Look;
            continue;
        }
        me.intend();
        if (run.rng().chance(probability)) plan = best;
        run.explain([&] {
            return fmt::format("{} could cut its conflicts from {} to {} on {}. It tosses, and {}.",
                               me.name(), me.conflicts(), best.conflicts, labelOf(best.square),
                               plan.square == offBoard ? "will stay" : "will go at the bell");
        });
        co_yield Line::Toss;
    }
}

}  // namespace

StrategyInfo info() {
    return agentStrategy(
        {
            .id = "dsa",
            .name = "Stochastic (DSA)",
            .family = families::agents,
            .summary = "All agents that could improve move at once, each by chance.",
            .pseudocode =
                {
                    "an agent, on its turn, looks for a better square",
                    "  and if there is one, decides by probability",
                    "at the bell, it moves if it decided to",
                },
            .search = [](Context& run) { return takeTurns(run, behave, Rhythm::Rounds); },
            .parameters = {Parameter::real(
                "probability", 0.7, 0, 1, "The chance that an agent that could improve does so in a round.")},
        },
        Rhythm::Rounds);
}

}  // namespace queenlab::dsa
