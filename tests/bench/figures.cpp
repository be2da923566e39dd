/// The success rates and medians that docs/strategies.md quotes.
#include <cstdio>

#include <fmt/format.h>

#include "tests/bench/bench.h"
#include "tests/support/scenes.h"

namespace queenlab::bench {

void figures() {
    struct Row {
        const char* method;
        int n;
        Step stepLimit;
    };
    constexpr int seeds = 1000;
    heading(
        "| Strategy | n | Step limit | Solved | Median steps | Median moves |\n|---|---|---|---|---|---|");
    for (const auto& [method, n, stepLimit] : std::initializer_list<Row>{
             {"negotiation", 8, 20'000},
             {"negotiation squares=safe-or-any patience=0", 8, 20'000},
             {"random-moves", 8, 20'000},
             {"random-moves squares=least-conflict patience=0", 8, 20'000},
             {"negotiation delay=8", 8, 20'000},
             {"dsa", 8, 20'000},
             {"dsa variant=b", 8, 20'000},
             {"mgm", 8, 20'000},
             {"learning", 8, 20'000},
             {"abt", 8, 20'000},
             {"awc", 8, 20'000},
             {"script preset=negotiation", 8, 20'000},
             {"script preset=random-moves", 8, 20'000},
             {"script preset=learning", 8, 20'000},
             {"most-conflicted", 4, 1000},
             {"most-conflicted", 8, 1000},
             {"min-conflicts noise=0", 8, 1000},
             {"min-conflicts start=greedy", 1000, 10'000},
             {"hill-climbing", 8, 1000},
             {"hill-climbing sideways=100", 8, 1000},
             {"annealing", 8, 100'000},
             {"annealing", 32, 100'000},
             {"tabu", 8, 1000},
             {"beam", 8, 1000},
             {"genetic preset=two-children", 8, 2000},
             {"genetic preset=one-child", 8, 2000},
             {"genetic preset=tuned", 8, 2000},
             {"genetic preset=textbook", 8, 2000},
             {"hopfield preset=classic", 8, 20'000},
             {"hopfield preset=noisy", 8, 20'000},
             {"hopfield preset=noisy", 16, 20'000},
             {"hopfield preset=noisy", 32, 20'000},
             {"greedy", 8, 20'000},
             {"a-star", 8, 20'000},
         }) {
        const test::Sample runs = test::sample(test::queens(n), method, seeds, stepLimit);
        fmt::print("| `{}` | {} | {} | {:.1f}% | {} | {} |\n", method, n, stepLimit, 100 * runs.solvedShare,
                   runs.steps, runs.moves);
        std::fflush(stdout);
    }
}

}  // namespace queenlab::bench
