/// Maximum gain message: agents announce what they could gain, and only the largest moves.
#include <fmt/format.h>

#include "core/agents/turns.h"
#include "core/engine/choices.h"
#include "core/model/words.h"
#include "core/strategies/agents/bidding.h"

namespace queenlab::mgm {
namespace {

enum class Line : std::uint8_t { Bid = firstAgentLine, Move };

Task<> behave(Agent& me) {
    Context& run = me.run();
    Bidding round;
    for (;;) {
        const Message heard = co_await me.receive();
        if (heard.is(topics::turn)) {
            if (me.conflicts() > 0 && !me.isPinned()) {
                const Destination best =
                    co_await leastAttackedSquare(run, me.boardAsSeen(), me.id(), OwnSquare::Excluded);
                round.bid(me, best.square, me.conflicts() - best.conflicts);
            }
            run.explain([&] {
                if (round.gain() == 0)
                    return fmt::format("{} has {}, and nothing to gain.", me.name(),
                                       counted(me.conflicts(), "conflict"));
                return fmt::format("{} would have {} fewer on {}, and tells the others so.", me.name(),
                                   counted(round.gain(), "conflict"), labelOf(round.square()));
            });
            co_yield Line::Bid;
        } else if (!heard.is(topics::bell)) {
            round.hear(heard);
        } else if (const Bidding ended = std::exchange(round, {}); ended.wins()) {
            ended.moveAsBid(me);
            co_yield Line::Move;
        }
    }
}

}  // namespace

StrategyInfo info() {
    return agentStrategy(
        {
            .id = "mgm",
            .name = "Maximum gain (MGM)",
            .family = families::agents,
            .summary = "Agents announce their best gain, and only the largest moves.",
            .pseudocode = {"an agent, on its turn, announces its best gain",
                           "at the bell, it moves if its gain is the largest"},
            .search = [](Context& run) { return takeTurns(run, behave, Rhythm::Rounds); },
        },
        Rhythm::Rounds);
}

}  // namespace queenlab::mgm
