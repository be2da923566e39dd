/// The coloured "Queens" puzzle: a piece in each file, rank and area, and no two touching.
#pragma once

#include "core/exact/budget.h"
#include "core/model/scene.h"

namespace queenlab {

inline constexpr int smallestAreasPuzzle = 5;
inline constexpr int largestAreasPuzzle = 11;

/// A square board with these areas, and beside it a keeper for each file. A keeper rides as a rook, and leaps
/// (1, 1).
Scene areasPuzzleOn(Terrain terrain);

/// One whose areas are each in one piece, and which has exactly one solution. Throws CutShort.
Scene newAreasPuzzle(int side, std::uint64_t seed, Budget& budget);

}  // namespace queenlab
