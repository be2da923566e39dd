/// The frontier of a best-first search over whole boards, where an edge is one piece's move.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <queue>
#include <set>
#include <vector>

#include "core/engine/context.h"
#include "core/strategies/position_hash.h"
#include "core/strategies/search/seen_positions.h"

namespace queenlab::best_first {

struct Priority {
    /// h: for a board, what is thought to be left.
    std::int64_t (*estimate)(const Board&);

    /// Whether the priority is g + h, where g is the moves so far, or h alone.
    bool addsMoves;
};

/// The node in hand is the one that was taken last.
class BoardFrontier {
public:
    /// It starts with the run's board.
    BoardFrontier(Context& run, Priority priority);

    /// False if the frontier has run out. Unless the node is a goal, it is put on the board.
    Task<bool> takeLowest();
    bool isGoal() const { return run_->goal().allows(scratch_.conflicts()); }
    std::int64_t movesMade() const { return nodes_[current_].moves; }
    std::int64_t lowest() const { return lowest_; }

    /// The user took the node in hand ahead of a lower one.
    bool isOutOfTurn() const { return outOfTurn_; }

    /// Adds the boards one move away that are new, or that have no shorter way to them. Returns how many.
    Task<std::int64_t> expand();

    /// Puts the start on the board again, and gives the moves from there to the node in hand.
    std::vector<Move> rewind();

    Pictures pictures() const;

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
    Choice choiceOfChild() const;
    std::optional<Waiting> offerChildren();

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
    std::int64_t lowest_ = 0;

    std::vector<Waiting> children_;  ///< Of the node that was expanded last, if the run takes choices.
    std::set<std::uint32_t> takenEarly_;
    bool outOfTurn_ = false;
};

}  // namespace queenlab::best_first
