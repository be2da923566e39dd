/// Expands every placement of k pieces before any of k + 1.
#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "core/strategies/search/placements.h"
#include "core/strategies/search/tree_words.h"

namespace queenlab::breadth_first {
namespace {

enum class Line : std::uint8_t { Lift, Repeat, Pop, Push };

/// Nodes are stored in the order that they were made, which is the order of the queue and of the picture.
struct Node {
    std::uint32_t parent;
    Square square;
};

void tracePath(const std::deque<Node>& nodes, std::size_t index, std::vector<Square>& path) {
    for (path.clear(); index != 0; index = nodes[index].parent) path.push_back(nodes[index].square);
    std::ranges::reverse(path);
}

Steps search(Context& run) {
    Placements placements(run);
    TreeLog tree(run.audience());
    Curve frontierSizes;
    std::deque<Node> nodes{{0, offBoard}};
    NodeId current = rootNode;
    run.illustrate([&] {
        return Plates{treePlate({pinsOnly(run.scene()), tree.snapshot(), current}, tree,
                                "Each node adds a piece; dashed ones wait in the queue."),
                      frontierPlate(frontierSizes)};
    });
    run.explain([] { return "The free pieces are lifted. That board, the root, joins the queue."; });
    co_yield ready;

    std::vector<Square> path;
    for (std::uint32_t oldest = 0; oldest < nodes.size(); ++oldest) {
        tracePath(nodes, oldest, path);
        placements.show(path);
        current = oldest < TreeLog::mostNodes ? NodeId{oldest} : noNode;
        const auto name = [&] { return Placements::wordsFor(path); };
        if (placements.isWhole(path)) {
            tree.solve(current);
            run.explain(
                [&] { return fmt::format("The oldest node, {}, has every piece on the board.", name()); });
            co_yield endStep(Line::Pop);
            continue;
        }
        run.remark([&] { return fmt::format("The oldest node leaves the queue: {}.", name()); });
        co_yield Line::Pop;

        const std::vector<Square> children = co_await placements.successors();
        run.reserve(children.size() * sizeof(Node));
        for (const Square square : children) {
            nodes.push_back({oldest, square});
            tree.add(current, placements.pieceAt(path.size()), square);
        }
        tree.close(current);
        if (run.hasAudience())
            frontierSizes.add(run.step() + 1, static_cast<double>(nodes.size() - oldest - 1));
        run.explain([&] {
            return fmt::format("The oldest node, {}, {}.", name(),
                               placements.wordsForChildren(children.size()));
        });
        co_yield endStep(Line::Push);
    }
    co_return run.exhausted();
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "breadth-first",
        .name = "Breadth-first",
        .family = families::search,
        .summary = "Expands partial placements level by level, and keeps them all.",
        .pseudocode =
            {
                "lift the free pieces, and put that board in a queue",
                "until the queue is empty:",
                "  take the oldest node; stop if it has every piece",
                "  queue a child for each safe square of the next piece",
            },
        .search = search,
        .counters = {Counter::Nodes},
        .complete = true,
        .liftsPieces = true,
    };
}

}  // namespace queenlab::breadth_first
