#include "core/strategies/search/frontier.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/strategies/search/tree_words.h"

namespace queenlab::uninformed {

Frontier::Frontier(Context& run, Wording wording)
    : run_(&run), wording_(wording), placements_(run), tree_(run.audience()) {}

void Frontier::show(NodeId node) {
    placements_.show(path_);
    current_ = node;
    if (isGoal()) tree_.solve(node);
}

void Frontier::closeNode(std::size_t waiting) {
    tree_.close(current_);
    if (run_->hasAudience()) sizes_.add(run_->step() + 1, static_cast<double>(waiting));
}

Pictures Frontier::pictures() const {
    return {treePicture({pinsOnly(run_->scene()), tree_.snapshot(), current_}, tree_,
                        fmt::format("Each node adds a piece; dashed ones wait {}.", wording_.waiting)),
            frontierPicture(sizes_)};
}

std::string Frontier::wordsForNode() const {
    return Placements::wordsFor(path_);
}

std::string Frontier::wordsForTaking() const {
    return fmt::format("The {} node {}: {}.", wording_.end, wording_.leaving, wordsForNode());
}

std::string Frontier::wordsForGoal() const {
    return fmt::format("The {} node, {}, has every piece on the board.", wording_.end, wordsForNode());
}

std::string Frontier::wordsForExpansion(std::size_t children) const {
    return fmt::format("The {} node, {}, {}.", wording_.end, wordsForNode(),
                       placements_.wordsForChildren(children));
}

Stack::Stack(Context& run) : Frontier(run, {"newest", "comes off the stack", "on the stack"}) {}

void Stack::takeNewest() {
    const Waiting top = waiting_.back();
    waiting_.pop_back();
    path().resize(top.depth);
    if (top.depth > 0) {
        run().release(sizeof(Waiting));
        path().back() = top.square;
    }
    show(top.node);
}

void Stack::push(const std::vector<Square>& children) {
    run().reserve(children.size() * sizeof(Waiting));
    for (const Square square : children) waiting_.push_back({depth() + 1, square, drawChild(square)});
    std::reverse(waiting_.end() - std::ssize(children), waiting_.end());
    closeNode(waiting_.size());
}

void Stack::restart() {
    forgetTree();
    waiting_.push_back({0, offBoard, rootNode});
}

Queue::Queue(Context& run) : Frontier(run, {"oldest", "leaves the queue", "in the queue"}) {}

void Queue::visit(std::uint32_t index) {
    path().clear();
    for (std::uint32_t each = index; each != 0; each = nodes_[each].parent)
        path().push_back(nodes_[each].square);
    std::ranges::reverse(path());
    show(index < TreeLog::mostNodes ? NodeId{index} : noNode);
}

void Queue::add(const std::vector<Square>& children) {
    run().reserve(children.size() * sizeof(Node));
    for (const Square square : children) {
        nodes_.push_back({taken_ - 1, square});
        drawChild(square);
    }
    closeNode(nodes_.size() - taken_);
}

void Queue::takeGoal(const std::vector<Square>& children) {
    run().count(Counter::Nodes, 1 - std::ssize(children));  // `successors` has counted them all.
    add({children.front()});
    visit(static_cast<std::uint32_t>(nodes_.size() - 1));
}

}  // namespace queenlab::uninformed
