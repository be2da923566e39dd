/// Every strategy that QueenLab has.
#pragma once

#include <string_view>
#include <vector>

#include "core/engine/strategy.h"

namespace queenlab {

/// In the order of the picker, family by family.
const std::vector<StrategyInfo>& catalogue();

/// Throws InputError, with the known ids.
const StrategyInfo& strategyNamed(std::string_view id);

/// The one that runs the user's own code.
const StrategyInfo& scriptingStrategy();

/// What a proof tries first: swap repair if it takes the scene, and otherwise min-conflicts.
Method quickSearchFor(const Scene& scene);

/// Negotiation up to 100 pieces, and min-conflicts with a greedy start above that.
Method defaultMethod(const Scene& scene);

}  // namespace queenlab
