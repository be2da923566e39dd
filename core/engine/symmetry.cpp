#include "core/engine/symmetry.h"

#include <algorithm>
#include <span>

#include "core/model/rng.h"

namespace queenlab {
namespace {

std::uint64_t hashOfPair(std::uint64_t seed, int one, int other) {
    const std::uint64_t both =
        std::uint64_t{static_cast<std::uint32_t>(one)} << 32 | static_cast<std::uint32_t>(other);
    return Rng::scrambled(Rng::scrambled(seed + 0x9E37'79B9'7F4A'7C15) ^ both);
}

std::uint64_t hashOfClass(const PieceClass& kind) {
    std::uint64_t hash = 0;
    for (const char letter : kind.name()) hash = hashOfPair(hash, static_cast<unsigned char>(letter), 0);
    for (const Offset leap : kind.leaps()) hash = hashOfPair(hash, leap.dx, leap.dy);
    for (const Offset ride : kind.rides()) hash = hashOfPair(~hash, ride.dx, ride.dy);
    return hash;
}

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

Offset Turn::operator()(Offset offset) const {
    if (transposes) std::swap(offset.dx, offset.dy);
    return {reversesFiles ? -offset.dx : offset.dx, reversesRanks ? -offset.dy : offset.dy};
}

Square Turn::operator()(Square square, BoardSize size) const {
    if (transposes) std::swap(square.file, square.rank);
    return {reversesFiles ? size.width - 1 - square.file : square.file,
            reversesRanks ? size.height - 1 - square.rank : square.rank};
}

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
    const Formulation formulation(fixed, FileUse::Never);
    std::vector<std::uint64_t> sorts;
    sorts.reserve(puzzle.pieceCount());
    for (const PieceId piece : puzzle.pieces()) {
        const PieceId previous = pieceNumber(indexOf(piece) - 1);
        const bool same = !sorts.empty() && !puzzle.isPinned(piece) && !puzzle.isPinned(previous) &&
                          formulation.alike(previous, piece);
        sorts.push_back(same ? sorts.back() : sortOfPiece(fixed, formulation, piece, turn));
    }
    return sorts;
}

std::uint64_t sortOfPiece(const Scene& puzzle, const Formulation& formulation, PieceId piece, Turn turn) {
    const auto hashOfSquare = [&](Square square, std::uint64_t role) {
        const Square image = turn(square, puzzle.size());
        return hashOfPair(role, image.file, image.rank);
    };
    std::uint64_t sum = hashOfClass(puzzle.classOf(piece));
    const Constraint& constraint = puzzle.constraintOf(piece);
    if (puzzle.isPinned(piece)) {
        sum += hashOfSquare(puzzle.squareOf(piece), 0);
    } else if (!constraint.empty()) {
        const std::vector<Square> squares = formulation.domainOf(piece).squares();
        const bool confined = std::ssize(squares) < puzzle.size().squares();
        sum += confined ? 1 : 0;  // It may have no square at all.
        for (const Square square : squares)
            sum += (confined ? hashOfSquare(square, 1) : 0) +
                   (covers(constraint.prefers, square) ? hashOfSquare(square, 2) : 0);
    }
    return Rng::scrambled(sum);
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
