/// A search tree, recorded as the list of what happened to it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/pictures/narration.h"

namespace queenlab {

/// Nodes are numbered in the order that they were added.
enum class NodeId : std::uint32_t {};
inline constexpr NodeId rootNode{0};
inline constexpr NodeId noNode{0xFFFF'FFFF};

struct TreeEvent {
    enum class Kind : std::uint8_t {
        Add,    ///< A child of `node`, reached by putting `piece` on `square`.
        Close,  ///< `node` will get no more children.
        Solve,
    };

    Kind kind;
    NodeId node;
    PieceId piece = noPiece;
    Square square = offBoard;
    int estimate = 0;
};

/// The events so far. They never change, so a reader that has seen some of them need only read the rest.
class TreeSnapshot {
public:
    std::size_t size() const { return (full_.size() * chunkSize) + tail_.size(); }
    const TreeEvent& operator[](std::size_t index) const {
        return index / chunkSize < full_.size() ? (*full_[index / chunkSize])[index % chunkSize]
                                                : tail_[index % chunkSize];
    }

    /// The same for all snapshots of one tree, and for no other.
    const std::shared_ptr<const int>& identity() const { return identity_; }

private:
    friend class TreeLog;
    static constexpr std::size_t chunkSize = 2048;

    std::shared_ptr<const int> identity_;
    std::vector<std::shared_ptr<const std::vector<TreeEvent>>> full_;
    std::vector<TreeEvent> tail_;
};

/// With no audience, and past `mostNodes`, it records nothing and `add` gives noNode.
class TreeLog {
public:
    static constexpr std::uint32_t mostNodes = 1'200'000;

    /// It starts with a root.
    explicit TreeLog(Audience audience, int rootEstimate = 0);

    NodeId add(NodeId parent, PieceId piece, Square square, int estimate = 0) {
        if (!recording_ || parent == noNode) return noNode;
        record({TreeEvent::Kind::Add, parent, piece, square, estimate});
        recording_ = nodes_ + 1 < mostNodes;
        return NodeId{nodes_++};
    }
    void close(NodeId node) {
        if (recording_) record({TreeEvent::Kind::Close, node});
    }
    void solve(NodeId node) {
        if (recording_) record({TreeEvent::Kind::Solve, node});
    }

    bool full() const { return nodes_ >= mostNodes; }
    const TreeSnapshot& snapshot() const { return events_; }

private:
    void record(const TreeEvent& event);

    TreeSnapshot events_;
    std::uint32_t nodes_ = 1;
    bool recording_;
};

}  // namespace queenlab
