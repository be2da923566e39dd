/// Asynchronous weak commitment (Yokoo): an agent at a dead end raises its priority, and the others give way.
#include <fmt/format.h>

#include "core/agents/turns.h"
#include "core/strategies/agents/awc_reasoner.h"

namespace queenlab::awc {
namespace {

struct Took {
    static constexpr Role role = reason(6);
    Square from;
    Square to;
};

struct Rose {
    static constexpr Role role = reason(7);
    Square own;
    const Nogood* nogood;
    std::int64_t priority;
};

struct Waited {
    static constexpr Role role = reason(8);
    Square own;
    const Nogood* nogood;
};

Task<> weakCommitment(Agent& me) {
    std::vector<Square> open = co_await openSquares(me);
    Reasoner reasoner(me, std::move(open));
    for (;;) {
        co_await hearUntilTurn(me, reasoner);
        const Square own = me.square();
        if (reasoner.fitsIn()) {  // 5
            me.claim(own);
            co_yield FitsIn{own};
            continue;
        }
        Square square = co_await reasoner.bestSquare();
        const Nogood nogood = square == offBoard ? reasoner.nogood() : Nogood();
        if (square != offBoard) {
            reasoner.take(square);  // 6
            co_yield Took{own, square};
        } else if (reasoner.hasSent(nogood)) {  // 8
            co_yield Waited{own, &nogood};
        } else {
            const std::int64_t priority = reasoner.sendAndRise(nogood);  // 7
            if (!nogood.empty()) {
                square = co_await reasoner.bestSquare();
                reasoner.take(square == offBoard ? own : square);
            }
            co_yield Rose{own, &nogood, priority};
        }
    }
}

std::string tell(const Context& /*run*/, Took fact) {
    return fmt::format("A nogood or an agent above rules out {}. It takes {}, which upsets the fewest below.",
                       labelOf(fact.from), labelOf(fact.to));
}

std::string tell(const Context& /*run*/, const Rose& fact) {
    return wordsForDeadEnd(
        fact.own, *fact.nogood,
        fmt::format("It sends them that nogood, and rises to priority {}.", fact.priority));
}

std::string tell(const Context& /*run*/, Waited fact) {
    return wordsForDeadEnd(fact.own, *fact.nogood, "It has said so before, so it waits.");
}

}  // namespace

StrategyInfo info() {
    return agentStrategy(
        {
            .id = "awc",
            .name = "Weak commitment",
            .family = families::agents,
            .summary = "An agent at a dead end raises its priority, and the others give way.",
            .pseudocode =
                {
                    "an agent stays if it fits in with those above it",
                    "  else it takes the best square that does, and sends ok?",
                    "  if there is none, it sends a nogood and rises to the top",
                    "    unless it has sent that nogood before",
                },
            .search = [](Context& run) { return takeTurns(run, weakCommitment, Rhythm::Proving); },
        },
        Rhythm::Proving);
}

}  // namespace queenlab::awc
