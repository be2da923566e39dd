#include "core/rules/conflicts.h"

#include <algorithm>

#include "core/model/limits.h"

namespace queenlab {
namespace {

/// The multiples of `step` from `from` that can lie in the area, as first and last.
std::pair<int, int> multiplesNear(Area area, Square from, Offset step) {
    const bool byFile = step.dx != 0;
    const int stride = byFile ? step.dx : step.dy;
    const int one = (byFile ? area.low.file - from.file : area.low.rank - from.rank) / stride;
    const int other = (byFile ? area.high.file - from.file : area.high.rank - from.rank) / stride;
    const int fits = limits::queensSide / std::max(std::abs(step.dx), std::abs(step.dy));
    return {std::max(1, std::min(one, other)), std::min(fits, std::max(one, other))};
}

}  // namespace

void forEachAttacked(const Scene& scene, Stand attacker, Area area,
                     const std::function<void(Square)>& visit) {
    const auto offer = [&](Square square) {
        if (area.contains(square)) visit(square);
    };
    for (const Offset leap : scene.classOf(attacker.piece).leaps()) offer(attacker.square + leap);
    for (const Offset ride : scene.classOf(attacker.piece).rides()) {
        const auto [first, last] = multiplesNear(area, attacker.square, ride);
        for (int times = first; times <= last; ++times) offer(attacker.square + (ride * times));
    }
}

}  // namespace queenlab
