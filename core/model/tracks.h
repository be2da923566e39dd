/// The lines of a board with walls or wrap: a wall cuts one in two, and a wrap may close one into a ring.
#pragma once

#include <span>

#include "core/model/terrain.h"

namespace queenlab {

/// Repeating one step parts the squares into tracks. With these, following a ride takes no walk.
class Tracks {
public:
    Tracks() = default;
    /// Throws InputError if there are too many steps for so large a board.
    Tracks(const Terrain& terrain, std::vector<Offset> steps);

    /// The same for two squares that are on one track. The step, or its opposite, must be one of those given.
    int trackOf(Square square, Offset step) const { return placeOf(square, step).track; }
    /// How many of these steps lead from one square to the other, past no wall; 0 if none do.
    int distance(Square from, Square to, Offset step) const;

private:
    struct Place {
        int track = -1;  ///< None, for a wall.
        int index = 0;
    };

    const Place& placeOf(Square square, Offset step) const;
    void lay(const Terrain& terrain, Offset step, std::span<Place> places);

    BoardSize size_;
    std::vector<Offset> steps_;     ///< Sorted; of a step and its opposite, the greater.
    std::vector<Place> places_;     ///< By step, and then by square.
    std::vector<int> ringLengths_;  ///< By track; 0 for one with two ends.
};

}  // namespace queenlab
