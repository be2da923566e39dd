/// Asynchronous backtracking (Yokoo): each agent fits in with those before it, or tells one why it cannot.
#include <fmt/format.h>

#include "core/agents/turns.h"
#include "core/strategies/agents/abt_reasoner.h"

namespace queenlab::abt {
namespace {

/// Once it has sent a nogood, that is the reason for the step.
template <Role As>
struct Took {
    static constexpr Role role = As;
    Square from;
    Square to;
};

struct SentNogood {
    static constexpr Role role = reason(7);
    Square own;
    const Nogood* nogood;
};

Task<> asynchronousBacktracking(Agent& me) {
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
        for (bool first = true;; first = false) {
            const Square square = co_await reasoner.consistentSquare();
            if (square != offBoard) {
                reasoner.take(square);  // 6
                if (first) co_yield Took<reason(6)>{own, square};
                if (!first) co_yield Took<aside(6)>{own, square};
                break;
            }
            const Nogood nogood = reasoner.sendNogood();  // 7
            co_yield SentNogood{own, &nogood};
            if (nogood.empty()) break;
        }
    }
}

template <Role As>
std::string tell(const Context& /*run*/, Took<As> fact) {
    return fmt::format("A nogood or an agent above rules out {}: it takes {}, and asks those below.",
                       labelOf(fact.from), labelOf(fact.to));
}

std::string tell(const Context& /*run*/, SentNogood fact) {
    const Square lowest = fact.nogood->empty() ? offBoard : fact.nogood->back().square;
    return wordsForDeadEnd(fact.own, *fact.nogood,
                           fmt::format("It sends that nogood to the lowest of them, {}.", labelOf(lowest)));
}

}  // namespace

StrategyInfo info() {
    return agentStrategy(
        {
            .id = "abt",
            .name = "Async. backtracking",
            .family = families::agents,
            .summary = "Agents give way in a fixed order, and send nogoods back up it.",
            .pseudocode =
                {
                    "an agent stays if it fits in with those above it",
                    "  else it takes a square that does, and sends ok?",
                    "  if there is none, it sends a nogood to the lowest culprit",
                },
            .search = [](Context& run) { return takeTurns(run, asynchronousBacktracking, Rhythm::Proving); },
        },
        Rhythm::Proving);
}

}  // namespace queenlab::abt
