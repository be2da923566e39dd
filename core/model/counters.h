/// The measures of a run's effort.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

#include "core/model/ids.h"

namespace queenlab {

/// A count of whole steps, and so also a moment in a run: step 0 is its start.
using Step = std::int64_t;

/// A place in a run, down to the line of pseudocode.
struct Moment {
    Step step = 0;  ///< The last whole step.
    int lines = 0;  ///< The fine steps made since.

    auto operator<=>(const Moment&) const = default;
};

enum class Counter : std::uint8_t {
    Moves,
    Messages,
    Evaluations,
    Generations,
    Sweeps,
    Nodes,
    Restarts,
    Solutions
};

inline constexpr std::array<std::string_view, 8> counterNames{
    "moves", "messages", "evaluations", "generations", "sweeps", "nodes", "restarts", "solutions"};

inline std::string_view nameOf(Counter counter) {
    return counterNames[indexOf(counter)];
}

inline std::string_view singularOf(Counter counter) {
    return nameOf(counter).substr(0, nameOf(counter).size() - 1);
}

class Counters {
public:
    std::int64_t& operator[](Counter counter) { return counts_[indexOf(counter)]; }
    std::int64_t operator[](Counter counter) const { return counts_[indexOf(counter)]; }
    bool operator==(const Counters&) const = default;

private:
    std::array<std::int64_t, counterNames.size()> counts_{};
};

}  // namespace queenlab
