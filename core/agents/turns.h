/// The main loop that all agent strategies share.
#pragma once

#include <cstdint>

#include "core/agents/dispatcher.h"

namespace queenlab {

/// What the dispatcher does besides giving turns.
enum class Rhythm : std::uint8_t {
    Shaken,   ///< When `patience` runs out, it makes a random agent jump.
    Rounds,   ///< After each round it rings the bell, and those that have decided to move do so at once.
    Proving,  ///< Nothing. It stops when an agent has shown that there is no solution.
};

/// A step is one turn, with all the talk that arrives in it.

Steps takeTurns(Context& run, const Behaviour& behaviour, Rhythm rhythm);

/// The dispatcher has the first four lines of the pseudocode, so an agent's own are numbered from 5.
///
/// Fills in the dispatcher's pseudocode and parameters, and the limit on pieces.
StrategyInfo agentStrategy(StrategyInfo own, Rhythm rhythm);

}  // namespace queenlab
