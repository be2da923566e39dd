#include "core/model/piece_class.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace queenlab {
namespace {

std::vector<Offset> spelledOut(const std::vector<Offset>& written, Symmetry symmetry,
                               std::vector<Offset> inherited) {
    std::vector<Offset> all = std::move(inherited);
    for (const Offset offset : written)
        std::ranges::copy(imagesOf(offset, symmetry), std::back_inserter(all));
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

bool isMultiple(Offset target, Offset step) {
    if (std::int64_t{target.dx} * step.dy != std::int64_t{target.dy} * step.dx) return false;
    const auto [distance, stride] =
        step.dx != 0 ? std::pair{target.dx, step.dx} : std::pair{target.dy, step.dy};
    return distance != 0 && (distance > 0) == (stride > 0) &&
           (std::abs(stride) == 1 || distance % stride == 0);
}

bool onQueenLine(Offset offset) {
    return offset.dx == 0 || offset.dy == 0 || std::abs(offset.dx) == std::abs(offset.dy);
}

}  // namespace

PieceClass::PieceClass(ClassDefinition definition, const PieceClass* parent)
    : definition_(std::move(definition)),
      leaps_(spelledOut(definition_.leaps, definition_.symmetry,
                        parent ? parent->leaps_ : std::vector<Offset>{})),
      rides_(spelledOut(definition_.rides, definition_.symmetry,
                        parent ? parent->rides_ : std::vector<Offset>{})) {
    likeQueen_ = ridesBothWays({1, 0}) && ridesBothWays({0, 1}) && ridesBothWays({1, 1}) &&
                 ridesBothWays({1, -1}) && std::ranges::all_of(leaps_, onQueenLine) &&
                 std::ranges::all_of(rides_, onQueenLine);
}

bool PieceClass::attacks(Offset target) const {
    if (likeQueen_) return onQueenLine(target) && target != Offset{};
    return std::ranges::binary_search(leaps_, target) ||
           std::ranges::any_of(rides_, [target](Offset step) { return isMultiple(target, step); });
}

bool PieceClass::ridesBothWays(Offset step) const {
    return std::ranges::binary_search(rides_, step) && std::ranges::binary_search(rides_, -step);
}

std::vector<Offset> imagesOf(Offset offset, Symmetry symmetry) {
    const auto [x, y] = offset;
    if (symmetry == Symmetry::None) return {offset};
    if (symmetry == Symmetry::Mirror) return {offset, {-x, y}};
    return {offset, {-x, y}, {x, -y}, {-x, -y}, {y, x}, {-y, x}, {y, -x}, {-y, -x}};
}

Offset directionOf(Offset offset) {
    const int steps = std::max(1, std::gcd(offset.dx, offset.dy));
    return {offset.dx / steps, offset.dy / steps};
}

}  // namespace queenlab
