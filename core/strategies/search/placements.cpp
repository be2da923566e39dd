#include "core/strategies/search/placements.h"

#include <algorithm>
#include <deque>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/engine/choices.h"
#include "core/model/words.h"
#include "core/strategies/search/tree_words.h"

namespace queenlab {

Placements::Placements(Context& run) : run_(&run) {
    run.liftFreePieces();
    run.count(Counter::Nodes);
    for (const std::vector<PieceId>& group : run.formulation().groups())
        order_.insert(order_.end(), group.begin(), group.end());
}

void Placements::show(const std::vector<Square>& path) {
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(shown_, path).in1 - shown_.begin());
    for (; shown_.size() > shared; shown_.pop_back()) run_->move(order_[shown_.size() - 1], offBoard);
    for (; shown_.size() < path.size(); shown_.push_back(path[shown_.size()]))
        run_->move(order_[shown_.size()], path[shown_.size()]);
}

Task<std::vector<Square>> Placements::successors() {
    const PieceId piece = order_[shown_.size()];
    const bool follows = !shown_.empty() && run_->formulation().alike(order_[shown_.size() - 1], piece);
    const Square after = follows ? shown_.back() : offBoard;
    const Targets domain = run_->formulation().domainOf(piece);

    std::vector<Square> safe;
    auto keep = [&](Square square, int conflicts) {
        if (conflicts > 0 || square <= after) return;
        run_->reserve(2 * sizeof(Square));
        safe.push_back(square);
    };
    co_await scoreSquares(*run_, run_->board(), piece, domain, keep);
    run_->release(safe.size() * 2 * sizeof(Square));
    if (domain.hasPreferences())
        std::ranges::stable_partition(safe, [&domain](Square square) { return domain.prefers(square); });
    run_->count(Counter::Nodes, std::ssize(safe));
    co_return safe;
}

std::string Placements::wordsFor(const std::vector<Square>& path) {
    constexpr std::size_t mostNamed = 6;
    if (path.empty()) return "the root";
    std::vector<std::string> names;
    for (std::size_t i = path.size() - std::min(path.size(), mostNamed); i < path.size(); ++i)
        names.push_back(labelOf(path[i]));
    return fmt::format("{}{}", path.size() > mostNamed ? "… " : "", fmt::join(names, " "));
}

std::string Placements::wordsForChildren(std::size_t children) const {
    const std::string piece = wordsForPiece(*run_, order_[shown_.size()]);
    if (children == 0) return fmt::format("is a dead end: no square is left for {}", piece);
    return fmt::format("has {} for {}", counted(static_cast<std::int64_t>(children), "safe square"), piece);
}

DepthFirst::DepthFirst(Context& run, Lines lines)
    : run_(&run), lines_(lines), placements_(run), tree_(run.audience()) {}

Task<bool> DepthFirst::explore(std::size_t limit) {
    struct Waiting {
        std::size_t depth;
        Square square;
        NodeId node;
    };
    Context& run = *run_;
    tree_ = TreeLog(run.audience());
    std::deque<Waiting> stack{{0, offBoard, rootNode}};
    std::vector<Square> path;
    bool cutOff = false;

    while (!stack.empty()) {
        const Waiting top = stack.back();
        stack.pop_back();
        if (top.depth > 0) run.release(sizeof(Waiting));
        path.resize(top.depth);
        if (top.depth > 0) path.back() = top.square;
        placements_.show(path);
        current_ = top.node;
        const auto name = [&] { return Placements::wordsFor(path); };
        if (placements_.isWhole(path)) {
            tree_.solve(top.node);
            run.explain(
                [&] { return fmt::format("The newest node, {}, has every piece on the board.", name()); });
            co_yield endStep(lines_.pop);
            continue;
        }
        run.remark([&] { return fmt::format("The newest node comes off the stack: {}.", name()); });
        co_yield Pause{Pause::Kind::Line, lines_.pop};

        if (top.depth == limit) {
            cutOff = true;
            run.explain([&] {
                return fmt::format("The newest node, {}, is at the depth limit of {}, so it is not expanded.",
                                   name(), limit);
            });
        } else {
            const std::vector<Square> children = co_await placements_.successors();
            run.reserve(children.size() * sizeof(Waiting));
            for (const Square square : children)
                stack.push_back(
                    {top.depth + 1, square, tree_.add(top.node, placements_.pieceAt(top.depth), square)});
            std::reverse(stack.end() - std::ssize(children), stack.end());
            run.explain([&] {
                return fmt::format("The newest node, {}, {}.", name(),
                                   placements_.wordsForChildren(children.size()));
            });
        }
        tree_.close(top.node);
        if (run.hasAudience()) frontierSizes_.add(run.step() + 1, static_cast<double>(stack.size()));
        const int line = top.depth == limit ? lines_.cutOff : lines_.push;
        co_yield endStep(line);
    }
    co_return cutOff;
}

Plates DepthFirst::pictures() const {
    return {treePlate({pinsOnly(run_->scene()), tree_.snapshot(), current_}, tree_,
                      "Each node adds a piece; dashed ones wait on the stack."),
            frontierPlate(frontierSizes_)};
}

}  // namespace queenlab
