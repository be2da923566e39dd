/// A near-perfect greedy permutation, then swaps of two queens' ranks that cut the conflicts (Sosič and Gu).
#include "core/engine/choices.h"
#include "core/engine/placing.h"
#include "core/exact/greedy_permutation.h"
#include "core/model/large_arrays.h"
#include "core/model/words.h"

namespace queenlab::swap_repair {
namespace {

enum class Line : std::uint8_t { Permute, Pick, Swap, Restart };

struct Memory {
    bool started = false;
    Curve tries;  ///< For each swap.
};

/// The pins; and after an edit, each free queen that is on its file and has a rank to itself.
std::vector<Square> stayingQueens(const Context& run, bool pinsAlone) {
    const Scene& scene = run.scene();
    std::vector<Square> staying;
    if (pinsAlone && scene.pinCount() == 0) return staying;
    std::vector<bool> used(static_cast<std::size_t>(scene.size().height));
    for (const bool pins : {true, false}) {
        for (const PieceId piece : scene.pieces()) {
            const Square square = scene.squareOf(piece);
            if (scene.isPinned(piece) != pins || square.file != run.formulation().fileOf(piece)) continue;
            if (!pins && (pinsAlone || used[static_cast<std::size_t>(square.rank)])) continue;
            used[static_cast<std::size_t>(square.rank)] = true;
            staying.push_back(square);
        }
    }
    return staying;
}

/// Returns queens among which is one of every pair in conflict.
Task<std::vector<PieceId>> permute(Context& run, bool afresh) {
    constexpr std::size_t work = 4096;
    std::vector<Square> position;
    std::vector<PieceId> suspects;
    {
        GreedyPermutation permutation(run.scene().size(), stayingQueens(run, afresh));
        for (std::int64_t before = 0; permutation.advance(run.rng(), work); before = permutation.tries()) {
            if (run.spend(64 + (permutation.tries() == 0 ? std::int64_t{work}
                                                         : 2 * (permutation.tries() - before))))
                co_yield breath;
        }
        run.count(Counter::Evaluations, permutation.tries());
        position = roomFor<Square>(run.scene().pieceCount());
        for (const PieceId piece : run.scene().pieces()) {
            const int file = run.formulation().fileOf(piece);
            position.emplace_back(Square{file, permutation.rankOf(file)});
        }
        const auto fileOf = [&run](PieceId piece) { return run.formulation().fileOf(piece); };
        for (const int file : permutation.unsafeFiles())
            suspects.push_back(*std::ranges::lower_bound(run.freePieces(), file, {}, fileOf));
    }
    if (run.spend(std::ssize(position))) co_yield breath;
    run.replacePosition(std::move(position));
    if (!afresh) suspects = co_await conflictedFreePieces(run);
    co_return suspects;
}

/// The two keep their files, so whether they attack each other does not change.
int gainOfSwap(const Board& board, PieceId one, PieceId other) {
    const Square first = board.squareOf(one);
    const Square second = board.squareOf(other);
    const int mutual = std::abs(first.file - second.file) == std::abs(first.rank - second.rank) ? 2 : 0;
    const int before = board.conflictsOf(one) + board.conflictsOf(other) - mutual;
    // Each would be scored on a rank that the other has not yet left.
    return before - (board.conflictsAt(one, {first.file, second.rank}) +
                     board.conflictsAt(other, {second.file, first.rank}) - 2);
}

/// Draws pairs of a queen in conflict and any other. False if it gives up.
Task<bool> swapOnce(Context& run, std::vector<PieceId>& suspects) {
    const Board& board = run.board();
    std::erase_if(suspects, [&board](PieceId piece) { return board.conflictsOf(piece) == 0; });
    const std::int64_t patience =
        std::min<std::int64_t>(7000, 4 * std::ssize(run.freePieces()) * std::ssize(suspects));
    run.remark(
        [&] { return fmt::format("It draws pairs, to mend {}.", counted(board.conflicts(), "conflict")); });
    co_yield Line::Pick;
    for (std::int64_t tries = 1; tries <= patience; ++tries) {
        const PieceId one = run.rng().pick(suspects);
        const PieceId other = run.rng().pick(run.freePieces());
        run.count(Counter::Evaluations);
        if (run.spend(32 * board.scoringCost())) co_yield breath;
        const int gain = one == other ? 0 : gainOfSwap(board, one, other);
        if (gain <= 0) continue;

        const Square first = board.squareOf(one);
        const Square second = board.squareOf(other);
        run.explain([&] {
            return fmt::format(
                "{} is in conflict. Draw {} pairs it with {}, and swapping their ranks ends {}.",
                labelOf(first), grouped(tries), labelOf(second), counted(gain, "conflict"));
        });
        run.move(one, {first.file, second.rank});
        run.move(other, {second.file, first.rank});
        if (std::ranges::find(suspects, other) == suspects.end()) suspects.push_back(other);
        if (run.hasAudience()) run.memory<Memory>().tries.replot(run.step() + 1, static_cast<double>(tries));
        co_return true;
    }
    co_return false;
}

Steps search(Context& run) {
    auto& memory = run.memory<Memory>();
    run.illustrate([&memory]() -> Plates {
        return {{"Draws",
                 "How many random pairs were tried before each swap that helped.",
                 {Series{"step", "Pairs drawn", {{"pairs", memory.tries.points()}}, true}}}};
    });
    std::vector<PieceId> suspects = co_await permute(run, !memory.started);
    memory.started = true;
    run.explain([&] {
        return fmt::format("Each file takes an unused rank, on free diagonals if it can. That leaves {}.",
                           counted(run.board().conflicts(), "conflict"));
    });
    co_yield endStep(Line::Permute);

    while (run.hasConflicts()) {
        const bool swapped = co_await swapOnce(run, suspects);
        if (swapped) {
            co_yield endStep(Line::Swap);
            continue;
        }
        run.count(Counter::Restarts);
        suspects = co_await permute(run, true);
        run.explain([&] {
            return fmt::format(
                "No swap was found that helps, so it starts again. The new permutation has {}.",
                counted(run.board().conflicts(), "conflict"));
        });
        co_yield endStep(Line::Restart);
    }
    co_return run.settled();
}

std::string whyNot(const Scene& scene, const Parameters& /*parameters*/) {
    if (!Formulation::suitsFiles(scene))
        return "it needs as many queens as files and no other piece, none of them steered, and no two pins "
               "on one file";
    return scene.size().height < scene.size().width ? "it needs a rank for each queen" : "";
}

}  // namespace

StrategyInfo info() {
    return {.id = "swap-repair",
            .name = "Swap repair",
            .family = families::local,
            .summary = "A greedy permutation, then swaps that cut conflicts. For huge boards.",
            .pseudocode = {"give each file an unused rank, on free diagonals if possible",
                           "draw a queen in conflict, and any other,",
                           "  until swapping their ranks cuts the conflicts; swap them",
                           "if no draw helps, start again"},
            .search = search,
            .counters = {Counter::Restarts},
            .whyNot = whyNot};
}

}  // namespace queenlab::swap_repair
