/// The rotations and reflections of a board, and which of them leave a puzzle as it is.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/engine/formulation.h"
#include "core/model/scene.h"

namespace queenlab {

/// One of the eight. Files and ranks are exchanged first, and then either may be reversed.
struct Turn {
    bool transposes = false;
    bool reversesFiles = false;
    bool reversesRanks = false;

    Offset operator()(Offset offset) const;
    Square operator()(Square square, BoardSize size) const;
};

/// The identity first, and those that need a square board last.
inline constexpr std::array<Turn, 8> allTurns{{{false, false, false},
                                               {false, true, false},
                                               {false, false, true},
                                               {false, true, true},
                                               {true, false, false},
                                               {true, true, false},
                                               {true, false, true},
                                               {true, true, true}}};

/// A hash of a piece's class, and of the squares that it is allowed and prefers after the turn. Pieces with
/// one hash are alike in everything. The formulation is by squares.
std::uint64_t sortOfPiece(const Scene& puzzle, const Formulation& formulation, PieceId piece, Turn turn);

/// A position in which pieces that are alike cannot be told apart: each placed piece's sort and square, in
/// order.
using Arrangement = std::vector<std::pair<std::uint64_t, Square>>;

class Symmetries {
public:
    explicit Symmetries(const Scene& puzzle);

    /// The identity comes first.
    const std::vector<Turn>& turns() const { return turns_; }
    /// The same for two scenes that pose one puzzle, in whatever order they list its pieces.
    std::uint64_t fingerprint() const;
    /// The same for positions of this puzzle that differ only by one of its symmetries.
    Arrangement canonical(const std::vector<Square>& position) const;

private:
    /// By piece.
    static std::vector<std::uint64_t> sortsAfter(const Scene& puzzle, Turn turn);

    BoardSize size_;
    std::vector<Turn> turns_;
    std::vector<std::vector<std::uint64_t>> sorts_;  ///< By turn.
};

}  // namespace queenlab
