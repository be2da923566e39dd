#include "core/rules/standing.h"

namespace queenlab {
namespace {

SquareSet regionOf(const Constraint& constraint, BoardSize size) {
    SquareSet region(size);
    if (constraint.region.empty()) region.add(size.area());
    for (const Area& area : constraint.region) region.add(area);
    return region;
}

}  // namespace

SquareSet reachOf(const Constraint& constraint, BoardSize size) {
    const SquareSet region = regionOf(constraint, size);
    const std::vector<Offset> directions = constraint.directions.value_or(std::vector<Offset>());
    SquareSet reached(size);
    reached.add({constraint.origin, constraint.origin});
    for (SquareSet before(size); before != reached;) {
        before = reached;
        for (const Offset step : directions) reached.spread(step, region);
    }
    return reached;
}

SquareSet allowedSquares(const Scene& scene, PieceId piece) {
    const Constraint& constraint = scene.constraintOf(piece);
    SquareSet allowed = regionOf(constraint, scene.size());
    if (constraint.directions && constraint.origin != offBoard)
        allowed.keepOnly(reachOf(constraint, scene.size()));
    return allowed;
}

std::vector<PieceId> misplacedPieces(const Scene& scene) {
    std::vector<PieceId> misplaced;
    for (const auto& [piece, constraint] : scene.constraints()) {
        if (scene.isPlaced(piece) && !scene.isPinned(piece) && !constraint.admits(scene.squareOf(piece)))
            misplaced.push_back(piece);
    }
    return misplaced;
}

Score standingOf(const Board& board) {
    return {board.score().unplaced + std::ssize(misplacedPieces(board.scene())), board.conflicts()};
}

bool isSolution(const Board& board) {
    return board.scene().pieceCount() > 0 && standingOf(board).solved();
}

}  // namespace queenlab
