/// Where a piece may stand, and whether a position is a solution.
#pragma once

#include <vector>

#include "core/model/board.h"
#include "core/rules/square_set.h"

namespace queenlab {

/// The piece's origin, which it must have, and all that its directions can take it to from there.
SquareSet reachOf(const Constraint& constraint, BoardSize size);

/// Where a free piece may end up, after any number of moves.
SquareSet allowedSquares(const Scene& scene, PieceId piece);

/// The free pieces that stand outside their regions. A pin overrules a region.
std::vector<PieceId> misplacedPieces(const Scene& scene);

/// A misplaced piece counts as not yet placed.
Score standingOf(const Board& board);

/// Every piece stands where it may, and none attacks another. An empty board solves nothing.
bool isSolution(const Board& board);

}  // namespace queenlab
