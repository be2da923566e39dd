#include "core/rules/standing.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace queenlab {
namespace {

Area boundsOf(const std::vector<Area>& areas) {
    Area bounds = areas.front();
    for (const Area& area : areas) {
        bounds.low = {std::min(bounds.low.file, area.low.file), std::min(bounds.low.rank, area.low.rank)};
        bounds.high = {std::max(bounds.high.file, area.high.file),
                       std::max(bounds.high.rank, area.high.rank)};
    }
    return bounds;
}

Strip rayFrom(Square from, Offset step, BoardSize size) {
    const auto room = [](int at, int by, int extent) {
        if (by == 0) return std::numeric_limits<int>::max();
        return by > 0 ? extent - 1 - at : at;
    };
    return {from + step, step,
            std::min(room(from.file, step.dx, size.width), room(from.rank, step.dy, size.height))};
}

bool hasEmptySquare(const Board& board, const Targets& targets) {
    for (int index = 0; index < targets.stripCount(); ++index) {
        const Strip strip = targets.strip(index);
        for (int i = 0; i < strip.length; ++i) {
            if (targets.admits(strip[i]) && board.isEmpty(strip[i])) return true;
        }
    }
    return false;
}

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

Targets squaresOpenTo(const Scene& scene, PieceId piece) {
    const Constraint& constraint = scene.constraintOf(piece);
    if (constraint.directions && constraint.origin != offBoard)
        return {reachOf(constraint, scene.size()).strips(), constraint};
    return {constraint.region.empty() ? scene.size().area() : boundsOf(constraint.region), constraint};
}

Targets squaresOneMoveFrom(const Scene& scene, PieceId piece, Square from) {
    const Constraint& constraint = scene.constraintOf(piece);
    if (!constraint.directions || from == offBoard) return squaresOpenTo(scene, piece);
    std::vector<Strip> rays;
    for (const Offset step : *constraint.directions) rays.push_back(rayFrom(from, step, scene.size()));
    return {std::move(rays), constraint};
}

bool canMove(const Board& board, PieceId piece) {
    const Scene& scene = board.scene();
    const Constraint& constraint = scene.constraintOf(piece);
    if (!scene.isPlaced(piece) ||
        std::cmp_equal(scene.pieceCount(), scene.size().squares() + board.score().unplaced))
        return false;
    if (constraint.directions || constraint.region.empty())
        return hasEmptySquare(board, squaresOneMoveFrom(scene, piece, board.squareOf(piece)));
    // Area by area, since their bounds may hold a million squares that are in none.
    return std::ranges::any_of(constraint.region,
                               [&](Area area) { return hasEmptySquare(board, {area, constraint}); });
}

std::vector<PieceId> misplacedPieces(const Scene& scene) {
    std::vector<PieceId> misplaced;
    for (const auto& [piece, constraint] : scene.constraints()) {
        if (scene.isPlaced(piece) && !scene.isPinned(piece) && !constraint.admits(scene.squareOf(piece)))
            misplaced.push_back(piece);
    }
    return misplaced;
}

}  // namespace queenlab
