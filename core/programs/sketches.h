/// The pictures that a program feeds: a chart, a population and a tree.
#pragma once

#include "core/engine/context.h"

namespace queenlab::programs {

class Sketches {
public:
    explicit Sketches(Context& run);

    /// Throws InputError for a name too many.
    void plot(const std::string& name, double value);

    /// Whether a population of so many boards has room for one more.
    bool hasRoomAfter(std::size_t boards) const;
    void setPopulation(std::vector<Position> boards) { population_ = std::move(boards); }

    /// Nodes count from 1, and the root is 0.
    std::int64_t nodeCount() const { return nodes_; }
    std::int64_t addNode(std::int64_t parent, PieceId piece, Square square);
    void closeNode(std::int64_t node);
    void noteSolution();

    Pictures pictures() const;

private:
    Gallery gallery() const;

    Context* run_;
    Scene pins_;
    std::vector<std::pair<std::string, Curve>> curves_;
    std::vector<Position> population_;
    TreeLog tree_;
    NodeId newest_ = rootNode;
    std::int64_t nodes_ = 0;
};

}  // namespace queenlab::programs
