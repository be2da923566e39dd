/// Where a piece may stand.
#pragma once

#include <vector>

#include "core/rules/board.h"
#include "core/rules/square_set.h"
#include "core/rules/targets.h"

namespace queenlab {

/// The piece's origin, which it must have, and all that its directions can take it to from there, on a bare
/// board.
SquareSet reachOf(const Constraint& constraint, BoardSize size);

/// Where a free piece may end up, after any number of moves.
SquareSet allowedSquares(const Scene& scene, PieceId piece);

/// The same squares, for a search to go through. The scene must outlive them.
Targets squaresOpenTo(const Scene& scene, PieceId piece);
/// Where one move can take the piece, if the square is empty. This may or may not include `from`.
Targets squaresOneMoveFrom(const Scene& scene, PieceId piece, Square from);
/// Whether it is on the board, with an empty square one move away.
bool canMove(const Board& board, PieceId piece);

/// The free pieces that stand outside their regions. A pin overrules a region.
std::vector<PieceId> misplacedPieces(const Scene& scene);

/// The squares that are neither closed nor walls.
std::int64_t openSquareCount(const Scene& scene);

}  // namespace queenlab
