/// How a run ended, and why.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/ids.h"

namespace queenlab {

enum class Outcome : std::uint8_t {
    Solved,
    Impossible,  ///< Proved, by a complete search or by pins that attack each other.
    Stalled,     ///< The strategy gave up. This says nothing of whether a solution exists.
    Limit,
    Failed,
};

inline constexpr std::array allOutcomes{Outcome::Solved, Outcome::Impossible, Outcome::Stalled,
                                        Outcome::Limit, Outcome::Failed};

inline std::string_view nameOf(Outcome outcome) {
    constexpr std::array<std::string_view, 5> names{"solved", "impossible", "stalled", "limit", "failed"};
    return names[indexOf(outcome)];
}

/// Whether the puzzle has its answer, so that going on would be pointless.
inline bool isFinal(Outcome outcome) {
    return outcome == Outcome::Solved || outcome == Outcome::Impossible;
}

/// Where in the user's code something went wrong.
struct Fault {
    std::string script;  ///< Its whole text.
    int line = 0;        ///< From 1; 0 if no one line is to blame.

    bool operator==(const Fault&) const = default;
};

struct Ending {
    Outcome outcome = Outcome::Stalled;
    std::string reason;
    std::optional<Fault> fault{};
    std::string caveat{};  ///< The end of the reason, if the strategy had more to say of how it came about.

    bool operator==(const Ending&) const = default;
};

}  // namespace queenlab
