/// Goes through the solutions of an areas puzzle, always in the line or area with the fewest squares left, as
/// in Knuth's Algorithm X.
#pragma once

#include <functional>

#include "core/exact/puzzle.h"

namespace queenlab {

/// It has areas, and one sort of piece with at most 512 squares, of which some cover needs a piece in every
/// clique.
bool suitsExactCover(const Puzzle& puzzle);

/// `visit` gets a solution's options, and says whether to go on. Throws CutShort.
void forEachExactCover(const Puzzle& puzzle, Budget& budget,
                       const std::function<bool(const std::vector<int>&)>& visit);

}  // namespace queenlab
