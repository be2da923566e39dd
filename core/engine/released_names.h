/// What release 0.1.0 called things that have since been renamed, so that programs written against it still
/// compile. This is the one place for such names, and nothing in QueenLab uses them. A few headers also keep
/// their old paths, and tests/lint/layers.sh lists them.
#pragma once

#include "core/engine/task.h"
#include "core/pictures/agent_state.h"
#include "core/pictures/narration.h"
#include "core/pictures/picture.h"

namespace queenlab {

class Context;
struct ScoredPosition;

using Account = Narration;
using Deed = PastAction;
using Landmark = ScoredPosition;
using Mind = AgentState;
using Plate = Picture;
using Plates = Pictures;

inline constexpr Pause breath = checkpoint;

/// Now `movesPicture`, beside which it is defined.
Pictures movesPlate(const Context& run, PieceId only = noPiece);

}  // namespace queenlab
