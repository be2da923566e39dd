/// Agents that do not talk things over: whoever is in conflict moves.
#include <fmt/format.h>

#include "core/agents/square_rule.h"
#include "core/agents/turns.h"
#include "core/model/words.h"

namespace queenlab::random_moves {
namespace {

enum class Line : std::uint8_t { Look = firstAgentLine, Move };

Task<> behave(Agent& me) {
    Context& run = me.run();
    const auto rule = run.parameters().chosen<SquareRule>("squares");
    for (;;) {
        co_await me.receive();
        const auto plight = [&] {
            return fmt::format("{} has {}", me.name(), counted(me.conflicts(), "conflict"));
        };
        if (me.conflicts() == 0 || me.isPinned()) {
            run.explain(
                [&] { return plight() + (me.conflicts() > 0 ? ", but it is pinned." : ", so it stays."); });
            co_yield Line::Look;
            continue;
        }
        run.remark([&] { return plight() + "."; });
        co_yield Line::Look;

        const Destination to = co_await chooseSquare(me, rule);
        run.explain([&] { return fmt::format("{}, so it {}.", plight(), wordsForMove(me.square(), to)); });
        me.moveTo(to.square);
        co_yield Line::Move;
    }
}

}  // namespace

StrategyInfo info() {
    return agentStrategy(
        {
            .id = "random-moves",
            .name = "Random moves",
            .family = families::agents,
            .summary = "Each agent in conflict moves, without asking the others.",
            .pseudocode = {"an agent, on its turn, counts its conflicts",
                           "  and if it has any, moves and tells the others"},
            .search = [](Context& run) { return takeTurns(run, behave, Rhythm::Shaken); },
            .parameters = {squaresParameter("safe-or-any")},
            .files = FileUse::Never,
        },
        Rhythm::Shaken);
}

}  // namespace queenlab::random_moves
