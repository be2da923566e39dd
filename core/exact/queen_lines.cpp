#include "core/exact/queen_lines.h"

#include <algorithm>
#include <map>

#include "core/rules/fast_paths.h"

namespace queenlab {
namespace {

std::optional<QueenLines> queenLinesAlong(const Puzzle& puzzle, bool ranks) {
    const Scene& scene = puzzle.board().scene();
    QueenLines all{ranks, ranks ? scene.size().width : scene.size().height,
                   scene.terrain().wrap() != Wrap::None};
    for (const Sort& sort : puzzle.sorts()) {
        std::map<int, std::uint64_t> own;
        for (const Square square : sort.squares)
            own[ranks ? square.rank : square.file] |= std::uint64_t{1} << (ranks ? square.file : square.rank);
        if (own.size() != sort.pieces.size()) return std::nullopt;
        for (auto piece = sort.pieces.begin(); const auto& [at, open] : own)
            all.lines.push_back({at, open, *piece++});
    }
    std::ranges::sort(all.lines, {}, &QueenLine::at);
    if (std::ranges::adjacent_find(all.lines, {}, &QueenLine::at) != all.lines.end()) return std::nullopt;
    return all;
}

}  // namespace

std::optional<QueenLines> queenLinesOf(const Puzzle& puzzle) {
    const Scene& scene = puzzle.board().scene();
    if (std::max(scene.size().width, scene.size().height) > std::numeric_limits<std::uint64_t>::digits ||
        !std::ranges::all_of(puzzle.sorts(),
                             [&scene](const Sort& sort) { return conflictsLikeQueens(scene, sort.kind); }))
        return std::nullopt;
    const std::optional<QueenLines> files = queenLinesAlong(puzzle, false);
    return files ? files : queenLinesAlong(puzzle, true);
}

}  // namespace queenlab
