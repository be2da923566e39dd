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

/// A move stops at a wall, and does not wrap.
Strip rayFrom(Square from, Offset step, const Scene& scene) {
    const BoardSize size = scene.size();
    const auto room = [](int at, int by, int extent) {
        if (by == 0) return std::numeric_limits<int>::max();
        return by > 0 ? extent - 1 - at : at;
    };
    Strip ray{from + step, step,
              std::min(room(from.file, step.dx, size.width), room(from.rank, step.dy, size.height))};
    for (int i = 0; i < ray.length && scene.terrain().count(Ground::Wall) > 0; ++i) {
        if (scene.terrain().groundAt(ray[i]) == Ground::Wall) ray.length = i;
    }
    return ray;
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

SquareSet openSquaresOf(const Scene& scene) {
    SquareSet open(scene.size());
    for (std::size_t index = 0; std::cmp_less(index, scene.size().squares()); ++index) {
        if (const Square square = scene.size().squareAt(index); scene.terrain().isOpen(square))
            open.add({square, square});
    }
    return open;
}

/// As `reachOf`, a square at a time. No ray goes over a square that another in its direction has passed.
SquareSet reachOverTerrain(const Scene& scene, const Constraint& constraint) {
    const BoardSize size = scene.size();
    const std::vector<Offset> directions = constraint.directions.value_or(std::vector<Offset>());
    std::vector<std::uint8_t> passed(static_cast<std::size_t>(size.squares()));
    SquareSet reached(size);
    for (std::vector<Square> stops{constraint.origin}; !stops.empty();) {
        const Square from = stops.back();
        stops.pop_back();
        reached.add({from, from});
        for (std::size_t i = 0; i < directions.size(); ++i) {
            for (Square next = from + directions[i];
                 size.contains(next) && scene.terrain().groundAt(next) != Ground::Wall;
                 next = next + directions[i]) {
                std::uint8_t& ways = passed[size.indexOf(next)];
                if ((ways >> i & 1) != 0) break;
                if (ways == 0 && scene.terrain().isOpen(next) && constraint.admits(next))
                    stops.push_back(next);
                ways |= static_cast<std::uint8_t>(1U << i);
            }
        }
    }
    return reached;
}

SquareSet reachIn(const Scene& scene, const Constraint& constraint) {
    return scene.terrain().isBare() ? reachOf(constraint, scene.size()) : reachOverTerrain(scene, constraint);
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
    if (constraint.directions && constraint.origin != offBoard) allowed.keepOnly(reachIn(scene, constraint));
    if (!scene.terrain().isBare()) allowed.keepOnly(openSquaresOf(scene));
    return allowed;
}

Targets squaresOpenTo(const Scene& scene, PieceId piece) {
    const Constraint& constraint = scene.constraintOf(piece);
    if (constraint.directions && constraint.origin != offBoard)
        return {reachIn(scene, constraint).strips(), constraint, scene.terrain()};
    return {constraint.region.empty() ? scene.size().area() : boundsOf(constraint.region), constraint,
            scene.terrain()};
}

Targets squaresOneMoveFrom(const Scene& scene, PieceId piece, Square from) {
    const Constraint& constraint = scene.constraintOf(piece);
    if (!constraint.directions || from == offBoard) return squaresOpenTo(scene, piece);
    std::vector<Strip> rays;
    for (const Offset step : *constraint.directions) rays.push_back(rayFrom(from, step, scene));
    return {std::move(rays), constraint, scene.terrain()};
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
    return std::ranges::any_of(constraint.region, [&](Area area) {
        return hasEmptySquare(board, {area, constraint, scene.terrain()});
    });
}

std::vector<PieceId> misplacedPieces(const Scene& scene) {
    std::vector<PieceId> misplaced;
    for (const auto& [piece, constraint] : scene.constraints()) {
        if (scene.isPlaced(piece) && !scene.isPinned(piece) && !constraint.admits(scene.squareOf(piece)))
            misplaced.push_back(piece);
    }
    return misplaced;
}

std::int64_t openSquareCount(const Scene& scene) {
    return scene.terrain().isBare() ? scene.size().squares() : scene.terrain().count(Ground::Open);
}

}  // namespace queenlab
