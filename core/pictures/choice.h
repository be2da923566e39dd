/// A choice that a strategy made, with all that it chose among.
#pragma once

#include <cstdint>
#include <vector>

#include "core/model/ids.h"
#include "core/model/square.h"

namespace queenlab {

struct Candidate {
    PieceId piece = noPiece;
    Square square = offBoard;  ///< Where it would go; offBoard in a choice of piece or arc.
    /// What the strategy judges it by, such as its conflicts. Each choice's helper says which.
    std::int64_t score = 0;
    /// Whether the strategy could as well have taken this one. That is so of the one that it took.
    bool eligible = true;
    PieceId support = noPiece;  ///< The far end of an arc.
};

struct Choice {
    enum class Of : std::uint8_t { Piece, Square, Move, Arc };

    Of subject = Of::Piece;
    std::vector<Candidate> candidates;
    std::size_t taken = 0;
};

}  // namespace queenlab
