#include "core/strategies/local/shortlist.h"

#include <algorithm>
#include <cmath>

#include "core/strategies/local/neighbours.h"

namespace queenlab::beam {
namespace {

/// Taking the lowest of these costs draws without repeats, each extra conflict making a board ten times less
/// likely (the Gumbel-max method).
double drawnCost(Rng& rng, std::int64_t conflicts) {
    return static_cast<double>(conflicts) + std::log10(-std::log(std::max(rng.fraction(), 1e-300)));
}

}  // namespace

Shortlist::Shortlist(Context& run)
    : run_(&run),
      width_(static_cast<std::size_t>(run.parameters().whole("width"))),
      stochastic_(run.parameters().flag("stochastic")),
      hashing_(run) {
    run.reserve(2 * width_ * run.scene().pieceCount() * sizeof(Square));
}

bool Shortlist::rulesOut(std::int64_t unplaced, double cost) const {
    if (heap_.size() < width_) return false;
    return std::pair{unplaced, cost} >
           std::pair{std::get<0>(heap_.front().rank), std::get<1>(heap_.front().rank)};
}

void Shortlist::offer(const Successor& successor) {
    if ((heap_.size() == width_ && successor.rank > heap_.front().rank) ||
        !held_.insert(successor.hash).second)
        return;
    heap_.push_back(successor);
    std::ranges::push_heap(heap_, {}, &Successor::rank);
    if (heap_.size() <= width_) return;
    std::ranges::pop_heap(heap_, {}, &Successor::rank);
    held_.erase(heap_.back().hash);
    heap_.pop_back();
}

Task<std::int64_t> Shortlist::offerAllOf(const Board& board, std::size_t parent) {
    const std::uint64_t hash = hashing_.of(board.scene());
    std::int64_t successors = 0;
    auto consider = [&](const Neighbour& each) {
        ++successors;
        const Score score{board.score().unplaced, board.conflicts() + each.change};
        const double cost =
            stochastic_ ? drawnCost(run_->rng(), score.conflicts) : static_cast<double>(score.conflicts);
        if (rulesOut(score.unplaced, cost)) return;
        const Move move{each.piece, board.squareOf(each.piece), each.to};
        offer({{score.unplaced, cost, !each.preferred, run_->rng().bits()},
               hashing_.after(hash, move),
               parent,
               move,
               score});
    };
    co_await scoreNeighbours(*run_, board, consider);
    co_return successors;
}

std::vector<Member> Shortlist::takeBest(const std::vector<Member>& parents) {
    std::ranges::sort(heap_, {}, [](const Successor& each) { return std::pair{each.score, each.rank}; });
    std::vector<Member> kept;
    for (const Successor& each : heap_) {
        kept.push_back({parents[each.parent].position, each.score, each.parent, each.move});
        kept.back().position.change()[indexOf(each.move.piece)] = each.move.to;
    }
    heap_.clear();
    held_.clear();
    return kept;
}

}  // namespace queenlab::beam
