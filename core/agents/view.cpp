#include "core/agents/view.h"

#include <utility>

#include "core/rules/conflicts.h"

namespace queenlab {

View::View(Scene scene, PieceId self) : scene_(std::move(scene)), self_(self), conflicts_(countConflicts()) {}

bool View::conflictsWith(PieceId other) const {
    return inConflict(scene_, self_, other);
}

PieceId View::firstRival() const {
    if (conflicts_ == 0) return noPiece;
    for (const PieceId other : scene_.pieces()) {
        if (conflictsWith(other) && !(isPinned(self_) && isPinned(other))) return other;
    }
    return noPiece;
}

void View::learn(PieceId piece, Square square) {
    const bool before = conflictsWith(piece);
    scene_.put(piece, square);
    if (piece == self_) {
        conflicts_ = countConflicts();
    } else {
        conflicts_ += static_cast<int>(conflictsWith(piece)) - static_cast<int>(before);
    }
}

int View::countConflicts() const {
    int count = 0;
    for (const PieceId other : scene_.pieces()) count += static_cast<int>(conflictsWith(other));
    return count;
}

}  // namespace queenlab
