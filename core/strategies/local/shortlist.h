/// The best successors of a beam's boards, found without storing the rest.
#pragma once

#include <tuple>
#include <unordered_set>
#include <vector>

#include "core/engine/context.h"
#include "core/strategies/position_hash.h"

namespace queenlab::beam {

struct Member {
    Position position;
    Score score;
    std::size_t parent = 0;
    Move move{noPiece, offBoard, offBoard};  ///< From the parent.
};

/// The `width` lowest-ranked successors that differ from each other.
class Shortlist {
public:
    /// Reserves the memory of two beams.
    explicit Shortlist(Context& run);

    /// Returns how many successors the board has.
    Task<std::int64_t> offerAllOf(const Board& board, std::size_t parent);

    bool empty() const { return heap_.empty(); }

    /// Best first. It leaves the list empty.
    std::vector<Member> takeBest(const std::vector<Member>& parents);

private:
    struct Successor {
        std::tuple<std::int64_t, double, bool, std::uint64_t>
            rank;  ///< The last part is a random tie-breaker.
        std::uint64_t hash;
        std::size_t parent;
        Move move;
        Score score;
    };

    bool rulesOut(std::int64_t unplaced, double cost) const;
    void offer(const Successor& successor);

    Context* run_;
    std::size_t width_;
    bool stochastic_;
    PositionHash hashing_;
    std::vector<Successor> heap_;  ///< With the worst on top.
    std::unordered_set<std::uint64_t> held_;
};

}  // namespace queenlab::beam
