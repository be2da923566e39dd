/// What the two programs in given/ define. They were written against release 0.1.0, and are never edited.
#pragma once

#include "core/engine/strategy.h"
#include "core/exact/count.h"

long drive(queenlab::Budget& budget);

namespace queenlab::random_walk {
StrategyInfo info();
}
