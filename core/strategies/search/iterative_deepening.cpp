/// Depth-first search to a limit that rises by one each time (Korf, 1985).
#include <fmt/format.h>

#include "core/strategies/search/placements.h"

namespace queenlab::iterative_deepening {
namespace {

enum class Line : std::uint8_t { Lift, Deepen };

Steps search(Context& run) {
    DepthFirst tree(run, {.pop = 2, .cutOff = 3, .push = 4});
    run.illustrate([&tree] { return tree.pictures(); });
    run.explain([] {
        return "The free pieces are lifted. That board is the root, and the depth limit starts at 0.";
    });
    co_yield ready;

    for (std::size_t limit = 0;; ++limit) {
        const bool cutOff = co_await tree.explore(limit);
        if (!cutOff) co_return run.exhausted();

        run.count(Counter::Nodes);  // The root again.
        run.count(Counter::Restarts);
        run.explain([&] {
            return fmt::format(
                "No solution is within depth {}. The tree is thrown away, and the limit rises to {}.", limit,
                limit + 1);
        });
        co_yield endStep(Line::Deepen);
    }
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "iterative-deepening",
        .name = "Iterative deepening",
        .family = families::search,
        .summary = "Depth-first to a limit, again and again, one piece deeper each time.",
        .pseudocode =
            {
                "lift the free pieces",
                "for limit = 0, 1, 2 …, from a stack with only the root:",
                "  take the newest node; stop if it has every piece",
                "  if it is at the limit, leave it",
                "  else push a child for each safe square of the next piece",
            },
        .search = search,
        .counters = {Counter::Nodes, Counter::Restarts},
        .complete = true,
        .liftsPieces = true,
    };
}

}  // namespace queenlab::iterative_deepening
