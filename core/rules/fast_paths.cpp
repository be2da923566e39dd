#include "core/rules/fast_paths.h"

#include <utility>

namespace queenlab {
namespace {

bool eachFileHoldsOne(const Scene& scene) {
    const Terrain& terrain = scene.terrain();
    if (terrain.count(Ground::Wall) > 0 || scene.rivalry() != Rivalry::All) return false;
    for (int file = 0; file < scene.size().width && terrain.count(Ground::Closed) > 0; ++file) {
        int rank = 0;
        while (rank < scene.size().height && !terrain.isOpen({file, rank})) ++rank;
        if (rank == scene.size().height) return false;
    }
    return true;
}

}  // namespace

bool hasQueenForEachFile(const Scene& scene) {
    if (std::cmp_not_equal(scene.pieceCount(), scene.size().width) || !eachFileHoldsOne(scene)) return false;
    for (const ClassId kind : scene.kindsInUse()) {
        if (!scene.ontology()[kind].attacksLikeQueen()) return false;
    }
    for (const auto& [piece, constraint] : scene.constraints()) {
        if (constraint.directions || !constraint.region.empty()) return false;
    }
    if (scene.pinCount() < 2) return true;
    std::vector<bool> pinned(scene.pieceCount());
    for (const PieceId piece : scene.pieces()) {
        if (!scene.isPinned(piece)) continue;
        const auto file = static_cast<std::size_t>(scene.squareOf(piece).file);
        if (pinned[file]) return false;
        pinned[file] = true;
    }
    return true;
}

bool isPermutationPuzzle(const Scene& scene) {
    return scene.size().height >= scene.size().width && scene.terrain().isBare() &&
           hasQueenForEachFile(scene);
}

bool isOpenQueensBoard(const Scene& scene) {
    return scene.size().height == scene.size().width && scene.pinCount() == 0 &&
           scene.kindsInUse().size() == 1 && scene.terrain().isBare() && scene.sidesInUse().size() == 1 &&
           hasQueenForEachFile(scene);
}

bool conflictsLikeQueens(const Scene& scene, ClassId kind) {
    const Terrain& terrain = scene.terrain();
    return scene.ontology()[kind].attacksLikeQueen() && scene.rivalry() == Rivalry::All &&
           terrain.count(Ground::Wall) == 0 && !terrain.hasAreas() &&
           (terrain.wrap() == Wrap::None || scene.size().width == scene.size().height);
}

bool isBlockedPermutationPuzzle(const Scene& scene) {
    return scene.size().height >= scene.size().width && scene.hasPlainConflicts() &&
           hasQueenForEachFile(scene);
}

}  // namespace queenlab
