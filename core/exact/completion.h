/// Decides a scene of as many queens as files, by a bitboard search on the line with the fewest options.
#pragma once

#include <optional>

#include "core/exact/budget.h"

namespace queenlab {

/// The files formulation, with at most 64 ranks that have no pin.
bool suitsCompletion(const Scene& scene);

/// A solution, or nothing if there is none. No two pins may attack each other. Throws CutShort.
std::optional<Scene> completed(const Scene& scene, Budget& budget);

}  // namespace queenlab
