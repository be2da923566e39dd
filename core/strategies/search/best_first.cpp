#include "core/strategies/search/best_first.h"

#include <algorithm>
#include <deque>
#include <queue>

#include <fmt/format.h>

#include "core/engine/placing.h"
#include "core/model/words.h"
#include "core/strategies/local/neighbours.h"
#include "core/strategies/position_hash.h"
#include "core/strategies/search/seen_positions.h"
#include "core/strategies/search/tree_words.h"

namespace queenlab {
namespace {

class BestFirst {
public:
    enum class Line : std::uint8_t { Start, Repeat, Pop, Push, Walk };

    BestFirst(Context& run, Priority priority)
        : run_(&run),
          priority_(priority),
          start_(run.scene()),
          scratch_(run.board()),
          hashing_(run),
          tree_(run.audience(), static_cast<int>(priority.estimate(run, run.board()))) {
        nodes_.push_back({0, 0, noPiece, offBoard, hashing_.of(start_)});
        seen_.reach(nodes_.front().hash, 0, false);
        frontier_.push({priority.estimate(run, scratch_), 0, 0, 0});
        run.count(Counter::Nodes);
    }

    /// False if the frontier runs out.
    Task<bool> findSolution();
    Task<> walkThere();
    Plates pictures() const;

private:
    /// Nodes are stored in the order that they were made, which is also the order of the picture.
    struct Node {
        std::uint32_t parent;
        std::uint32_t moves;
        PieceId piece;
        Square to;
        std::uint64_t hash;
    };
    struct Waiting {
        std::int64_t priority;
        std::int64_t conflicts;
        std::uint32_t tieBreaker;
        std::uint32_t node;

        auto operator<=>(const Waiting&) const = default;
    };

    NodeId drawn() const { return current_ < TreeLog::mostNodes ? NodeId{current_} : noNode; }
    std::vector<const Node*> path() const;
    Task<std::int64_t> expand();
    std::string wordsForNode(std::int64_t priority) const;

    Context* run_;
    Priority priority_;
    Scene start_;
    Board scratch_;
    PositionHash hashing_;
    SeenPositions seen_;
    std::deque<Node> nodes_;
    std::priority_queue<Waiting, std::deque<Waiting>, std::greater<>> frontier_;
    std::uint32_t current_ = 0;
    TreeLog tree_;
    Curve frontierSizes_;
};

std::vector<const BestFirst::Node*> BestFirst::path() const {
    std::vector<const Node*> steps;
    for (std::uint32_t index = current_; index != 0; index = nodes_[index].parent)
        steps.push_back(&nodes_[index]);
    std::ranges::reverse(steps);
    return steps;
}

Task<bool> BestFirst::findSolution() {
    Context& run = *run_;
    while (!frontier_.empty()) {
        const Waiting best = frontier_.top();
        frontier_.pop();
        current_ = best.node;
        if (run.spend(64 + nodes_[current_].moves + std::ssize(*start_.position()))) co_yield breath;
        if (seen_.movesTo(nodes_[current_].hash) <
            nodes_[current_].moves) {  // A shorter way has been found since.
            tree_.close(drawn());
            continue;
        }
        std::vector<Square> position = *start_.position();
        for (const Node* node : path()) position[indexOf(node->piece)] = node->to;
        scratch_.setPosition(position);
        if (scratch_.conflicts() == run.pinConflicts()) co_return true;

        run.setPosition(position);
        run.remark([&] { return wordsForNode(best.priority) + "."; });
        co_yield Line::Pop;

        const std::int64_t children = co_await expand();
        tree_.close(drawn());
        if (run.hasAudience()) frontierSizes_.add(run.step() + 1, static_cast<double>(frontier_.size()));
        run.explain([&] {
            return fmt::format("{}. It adds {} to the frontier.", wordsForNode(best.priority),
                               counted(children, "new board"));
        });
        co_yield endStep(Line::Push);
    }
    co_return false;
}

Task<std::int64_t> BestFirst::expand() {
    constexpr std::size_t allocatorsShare = 12;
    constexpr std::size_t bytesPerNode =
        sizeof(Node) + sizeof(Waiting) + SeenPositions::bytesEach + allocatorsShare;
    Context& run = *run_;
    const Node parent = nodes_[current_];
    std::vector<Neighbour> fresh;
    const auto hashAfter = [&](const Neighbour& move) {
        return hashing_.after(parent.hash, {move.piece, run.board().squareOf(move.piece), move.to});
    };
    auto keep = [&](const Neighbour& move) {
        if (!seen_.reach(hashAfter(move), parent.moves + 1, priority_.addsMoves)) return;
        run.reserve(bytesPerNode);
        fresh.push_back(move);
    };
    co_await scoreNeighbours(run, run.board(), keep);

    for (const Neighbour& move : fresh) {
        scratch_.move(move.piece, move.to);
        const std::int64_t value =
            priority_.estimate(run, scratch_) + (priority_.addsMoves ? parent.moves + 1 : 0);
        const auto tieBreaker =
            static_cast<std::uint32_t>(run.rng().bits() >> 33) | (move.preferred ? 0 : 1U << 31);
        frontier_.push({value, scratch_.conflicts(), tieBreaker, static_cast<std::uint32_t>(nodes_.size())});
        nodes_.push_back({current_, parent.moves + 1, move.piece, move.to, hashAfter(move)});
        tree_.add(drawn(), move.piece, move.to, static_cast<int>(std::min<std::int64_t>(value, 1 << 30)));
        scratch_.move(move.piece, run.board().squareOf(move.piece));
        run.count(Counter::Nodes);
        const std::int64_t pieces = std::ssize(run.freePieces());
        if (run.spend(128 + (priority_.addsMoves ? pieces * pieces : 0))) co_yield breath;
    }
    co_return std::ssize(fresh);
}

std::string BestFirst::wordsForNode(std::int64_t priority) const {
    const std::int64_t moves = nodes_[current_].moves;
    if (!priority_.addsMoves) {
        return fmt::format("The board with the fewest conflicts, {}, is {} from the start", priority,
                           counted(moves, "move"));
    }
    return fmt::format("The lowest f is {}: this board took {}, and needs at least {} more", priority,
                       counted(moves, "move"), priority - moves);
}

Task<> BestFirst::walkThere() {
    Context& run = *run_;
    const std::vector<const Node*> steps = path();
    if (steps.empty()) co_return;
    tree_.solve(drawn());
    run.setPosition(*start_.position());
    run.explain([&] {
        return fmt::format(
            "The best node is a solution, {} from the start{}. The board goes back to the start, to make "
            "them.",
            counted(std::ssize(steps), "move"), priority_.addsMoves ? ", and no fewer will do" : "");
    });
    co_yield endStep(Line::Pop);

    for (const Node* node : steps) {
        run.explain([&] {
            return fmt::format("Move {} of {}: {} to {}.", node->moves, steps.size(),
                               labelOf(run.board().squareOf(node->piece)), labelOf(node->to));
        });
        run.move(node->piece, node->to);
        co_yield endStep(Line::Walk);
    }
}

Plates BestFirst::pictures() const {
    const std::string number = priority_.addsMoves ? "f" : "h";
    return {treePlate({start_, tree_.snapshot(), drawn(), number}, tree_,
                      fmt::format("Each node moves a piece to the square named, and has its {} below; dashed "
                                  "ones are the frontier.",
                                  number)),
            frontierPlate(frontierSizes_)};
}

}  // namespace

Steps searchBestFirst(Context& run, Priority priority) {
    co_await placeFreePieces(run);
    BestFirst search(run, priority);
    run.illustrate([&search] { return search.pictures(); });
    const bool found = co_await search.findSolution();
    if (!found) co_return run.stalled("it has tried every position that moves can reach from this one");
    co_await search.walkThere();
    co_return run.settled();
}

StrategyInfo bestFirstStrategy(StrategyInfo own, const std::string& lowest) {
    own.pseudocode = {
        "the frontier starts as the position on the board", "until it holds a solution at its head:",
        "  take the board with the lowest " + lowest,       "  add each new board that is one move from it",
        "make the moves that lead to the solution",
    };
    own.counters = {Counter::Nodes};
    own.files = FileUse::IfSpread;
    return own;
}

}  // namespace queenlab
