#include "core/rules/symmetry.h"

#include <algorithm>
#include <span>

#include "core/rules/likeness.h"

namespace queenlab {
namespace {

/// Whether what a piece of this class attacks is still in conflict with it after the turn.
bool keepsConflicts(const Scene& puzzle, const std::vector<ClassId>& kinds, ClassId kind, Turn turn) {
    const PieceClass& attacker = puzzle.ontology()[kind];
    const auto fits = [&](Offset offset) {
        return std::abs(offset.dx) < puzzle.size().width && std::abs(offset.dy) < puzzle.size().height;
    };
    const auto kept = [&](Offset offset) {
        return !fits(offset) || attacker.attacks(turn(offset)) ||
               std::ranges::all_of(kinds, [&](ClassId other) {
                   const bool alone = other == kind && puzzle.census()[indexOf(kind)] == 1;
                   return alone || puzzle.ontology()[other].attacks(-turn(offset));
               });
    };
    for (const Offset ride : attacker.rides()) {
        if (std::ranges::binary_search(attacker.rides(), turn(ride))) continue;
        for (int times = 1; fits(ride * times); ++times) {
            if (!kept(ride * times)) return false;
        }
    }
    return std::ranges::all_of(attacker.leaps(), kept);
}

std::vector<std::uint64_t> inOrder(std::vector<std::uint64_t> sorts) {
    std::ranges::sort(sorts);
    return sorts;
}

}  // namespace

Symmetries::Symmetries(const Scene& puzzle)
    : size_(puzzle.size()), turns_(1), sorts_{sortsAfter(puzzle, {})} {
    const std::vector<ClassId> kinds = puzzle.kindsInUse();
    const std::vector<std::uint64_t> unturned = inOrder(sorts_.front());
    for (const Turn turn : std::span(allTurns).subspan(1, size_.width == size_.height ? 7 : 3)) {
        if (!std::ranges::all_of(kinds,
                                 [&](ClassId kind) { return keepsConflicts(puzzle, kinds, kind, turn); }))
            continue;
        std::vector<std::uint64_t> sorts = sortsAfter(puzzle, turn);
        if (inOrder(sorts) != unturned) continue;
        turns_.push_back(turn);
        sorts_.push_back(std::move(sorts));
    }
}

std::vector<std::uint64_t> Symmetries::sortsAfter(const Scene& puzzle, Turn turn) {
    Scene fixed = puzzle;
    fixed.fixOrigins();
    PieceSorts turned(fixed, turn);
    std::vector<std::uint64_t> sorts;
    sorts.reserve(puzzle.pieceCount());
    for (const PieceId piece : puzzle.pieces()) sorts.push_back(turned.of(piece));
    return sorts;
}

std::uint64_t Symmetries::fingerprint() const {
    std::uint64_t sum = hashOfPair(1, size_.width, size_.height);
    for (const std::uint64_t sort : sorts_.front()) sum += sort;
    return sum;
}

Arrangement Symmetries::canonical(const std::vector<Square>& position) const {
    Arrangement least;
    Arrangement image;
    for (std::size_t i = 0; i < turns_.size(); ++i) {
        image.clear();
        for (std::size_t piece = 0; piece < position.size(); ++piece) {
            if (position[piece] != offBoard)
                image.emplace_back(sorts_[i][piece], turns_[i](position[piece], size_));
        }
        std::ranges::sort(image);
        if (i == 0 || image < least) std::swap(least, image);
    }
    return least;
}

}  // namespace queenlab
