/// A nearly peaceful position, built in one pass.
#pragma once

#include "core/engine/context.h"
#include "core/engine/task.h"

namespace queenlab {

/// Lifts the free pieces and puts each back on the best of a bounded sample of squares: by files, of the
/// ranks that no queen has yet.
Task<> placeGreedily(Context& run);

}  // namespace queenlab
