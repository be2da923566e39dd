/// Who attacks whom. Board counts the same conflicts quickly; these answer for any two pieces on any squares.
#pragma once

#include <functional>

#include "core/model/scene.h"

namespace queenlab {

/// A piece on a square, where it may or may not really be.
struct Stand {
    PieceId piece = noPiece;
    Square square = offBoard;
};

inline bool attacks(const Scene& scene, Stand attacker, Square target) {
    return scene.classOf(attacker.piece).attacks(target - attacker.square);
}

/// Whether either attacks the other. Both must be on the board.
inline bool inConflict(const Scene& scene, Stand one, Stand other) {
    return scene.ontology().inConflict(scene.kindOf(one.piece), scene.kindOf(other.piece),
                                       other.square - one.square);
}

/// Where they stand in the scene. A piece that is off the board conflicts with none.
inline bool inConflict(const Scene& scene, PieceId one, PieceId other) {
    return one != other && scene.isPlaced(one) && scene.isPlaced(other) &&
           inConflict(scene, {one, scene.squareOf(one)}, {other, scene.squareOf(other)});
}

/// Whether no solution has both: they conflict, or they share a square.
inline bool excludeEachOther(const Scene& scene, Stand one, Stand other) {
    return one.square == other.square || inConflict(scene, one, other);
}

/// Visits the squares of `area` that the piece attacks, some perhaps twice, in time that does not grow with
/// the board.
void forEachAttacked(const Scene& scene, Stand attacker, Area area, const std::function<void(Square)>& visit);

}  // namespace queenlab
