/// Finds the piece on a square at once, in memory that grows with the side and the pieces, and not with the
/// area.
#pragma once

#include <cstdint>
#include <vector>

#include "core/model/ids.h"
#include "core/model/square.h"

namespace queenlab {

/// On a small board every square has a slot of its own. On a large one each file has one, which is all that
/// queens need, and further pieces on a file go into a hash table with linear probing. Only piece ids are
/// stored; their squares, the keys, are in the caller's position.
class Occupancy {
public:
    Occupancy(BoardSize size, std::size_t pieces);

    /// `square` must be on the board.
    PieceId find(Square square, const std::vector<Square>& position) const {
        const PieceId first = slots_[slotOf(square)];
        if (bySquare_ || (first != noPiece && position[indexOf(first)] == square)) return first;
        if (table_.empty()) return noPiece;
        std::size_t place = home(square);
        while (table_[place] != noPiece && position[indexOf(table_[place])] != square) place = next(place);
        return table_[place];
    }

    /// `square` must be empty.
    void insert(PieceId piece, Square square) {
        PieceId& slot = slots_[slotOf(square)];
        if (slot != noPiece) return insertInTable(piece, square);
        slot = piece;
    }

    /// Call this while `position` still has the piece on its square.
    void erase(PieceId piece, const std::vector<Square>& position);
    void clear();

private:
    std::size_t slotOf(Square square) const {
        return bySquare_ ? size_.indexOf(square) : static_cast<std::size_t>(square.file);
    }
    std::size_t home(Square square) const {
        return (std::uint64_t{size_.indexOf(square)} * 0x9E37'79B9'7F4A'7C15) >> (64 - tableBits_);
    }
    std::size_t next(std::size_t place) const { return (place + 1) & (table_.size() - 1); }
    void insertInTable(PieceId piece, Square square);

    BoardSize size_;
    bool bySquare_;
    std::vector<PieceId> slots_;
    int tableBits_;
    std::vector<PieceId> table_;  ///< Empty until it is needed.
};

}  // namespace queenlab
