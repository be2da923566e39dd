/// The weights that an agent in distributed breakout gives to its conflicts.
#pragma once

#include <map>

#include "core/strategies/agents/bidding.h"

namespace queenlab::learning {

/// What each of an agent's squares costs, beyond 1 a conflict.
using Surcharges = std::map<Square, std::int64_t>;

/// A weight belongs to a pair of pieces on a pair of squares. They are filed under the other piece.
using Weights = std::map<Claim, Surcharges>;

/// They outlast an edit, and the inspector shows them.
Weights& weightsOf(Agent& me);

/// Returns the weight of the agent's conflicts where it stands.
Task<std::int64_t> bidForLightestSquare(Agent& me, const Weights& weights, Bidding& round);

/// Each of its present conflicts weighs 1 more.
void addWeight(const Agent& me, Weights& weights);

}  // namespace queenlab::learning
