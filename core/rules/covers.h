/// What an exact search needs to know of a class's attacks: the lines and blocks that hold one piece at most,
/// and the attacks that those leave out.
#pragma once

#include <functional>
#include <optional>

#include "core/model/scene.h"

namespace queenlab {

/// Sets of squares, within each of which any two pieces of one class conflict. So each holds at most one.
struct Cover {
    std::optional<Offset>
        along;  ///< For the lines of one direction. Otherwise they are blocks, pairs and single squares.
    std::vector<int> cliqueOf{};  ///< By place in the list of squares.
    int cliques = 0;
    bool byAreas = false;  ///< A square that is in no area is then a clique by itself.
};

/// One for each line that the class rides, one of its leaps and one of the areas, with the fewest cliques
/// first. `pause` is called now and then, and may throw.
std::vector<Cover> coversOf(const Scene& scene, PieceType type, const std::vector<Square>& squares,
                            const std::function<void()>& pause);

/// Whether a piece of this class conflicts with every other piece on its line in that direction.
bool holdsLine(const Scene& scene, ClassId kind, Offset along);

/// Whether the covers along lines hold every conflict between two pieces of this class.
bool conflictsOnlyAlongLines(const Scene& scene, ClassId kind);

/// For plain conflicts: visits what it attacks from a square besides the lines that it holds. Some may lie
/// off the board.
void forEachAttackOffLines(const Scene& scene, ClassId kind, Square from,
                           const std::function<void(Square)>& visit);

/// Greater for a class that attacks more.
std::pair<std::size_t, std::size_t> rangeOf(const Scene& scene, ClassId kind);

/// The same for two squares if they are on one line of that direction.
inline std::int64_t lineThrough(Square square, Offset along) {
    return (std::int64_t{square.file} * along.dy) - (std::int64_t{square.rank} * along.dx);
}

/// Whether lines of two directions share one square at most. Round a wrap they can meet again.
inline bool linesCrossOnce(const Scene& scene) {
    return scene.terrain().wrap() == Wrap::None;
}

}  // namespace queenlab
