/// A puzzle whose free pieces are queens, with one to be put on each of some files, or of some ranks.
#pragma once

#include <optional>

#include "core/exact/puzzle.h"

namespace queenlab {

struct QueenLine {
    int at = 0;              ///< Which file or rank it is.
    std::uint64_t open = 0;  ///< A bit for each place along it that is left to its queen.
    PieceId piece = noPiece;
};

struct QueenLines {
    bool areRanks = false;
    int length = 0;      ///< Of each.
    bool wraps = false;  ///< Whether a diagonal that leaves at one end of a line comes back at the other.
    std::vector<QueenLine> lines{};  ///< In order.
};

/// Nothing if the puzzle is of another kind, or a side of the board is over 64. Files are preferred.
std::optional<QueenLines> queenLinesOf(const Puzzle& puzzle);

}  // namespace queenlab
