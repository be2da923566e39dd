/// Where one piece may go, and where it would rather be.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/model/square.h"

namespace queenlab {

struct CompassPoint {
    std::string_view name;
    Offset step;
};

inline constexpr std::array<CompassPoint, 8> compass{{{"N", {0, 1}},
                                                      {"NE", {1, 1}},
                                                      {"E", {1, 0}},
                                                      {"SE", {1, -1}},
                                                      {"S", {0, -1}},
                                                      {"SW", {-1, -1}},
                                                      {"W", {-1, 0}},
                                                      {"NW", {-1, 1}}}};

inline bool covers(const std::vector<Area>& areas, Square square) {
    return std::ranges::any_of(areas, [square](const Area& area) { return area.contains(square); });
}

/// The same squares, less those of `cut`.
std::vector<Area> without(const std::vector<Area>& areas, Area cut);

struct Constraint {
    /// Steps of the compass. Without a list the piece may jump anywhere; with an empty one it cannot move.
    std::optional<std::vector<Offset>> directions{};
    std::vector<Area> region{};   ///< Empty for the whole board.
    std::vector<Area> prefers{};  ///< Only breaks ties.

    /// Where a piece with directions stood when the run began, or where the user last put it. What it can
    /// reach is reckoned from here, wherever a strategy has taken it since.
    Square origin = offBoard;

    auto operator<=>(const Constraint&) const = default;
    bool empty() const { return !directions && region.empty() && prefers.empty(); }
    bool admits(Square square) const { return region.empty() || covers(region, square); }
};

}  // namespace queenlab
