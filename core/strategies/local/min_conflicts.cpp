/// A random piece in conflict goes to its least-attacked square (Minton et al., 1992).
#include <fmt/format.h>

#include "core/engine/choices.h"
#include "core/engine/placing.h"
#include "core/model/words.h"
#include "core/strategies/local/greedy_start.h"
#include "core/strategies/local/neighbours.h"

namespace queenlab::min_conflicts {
namespace {

enum class Line : std::uint8_t { Place, Repeat, Pick, Noise, Move };

/// So that an edit is repaired, and not swept away by another greedy start.
struct Memory {
    bool startedGreedily = false;
};

Steps search(Context& run) {
    PieceId inHand = noPiece;
    run.illustrate([&] { return movesPlate(run, inHand); });
    if (run.parameters().choice("start") == "greedy" && !run.memory<Memory>().startedGreedily) {
        co_await placeGreedily(run);
        run.memory<Memory>().startedGreedily = true;
        co_yield ready;
    } else {
        co_await placeFreePieces(run);
    }
    const Board& board = run.board();
    const double noise = run.parameters().real("noise");

    std::vector<PieceId> conflicted = co_await conflictedFreePieces(run);

    while (run.hasConflicts()) {
        if (inHand != noPiece) co_await updateConflicted(run, conflicted, inHand);
        const PieceId piece = inHand = run.rng().pick(conflicted);
        const Square from = board.squareOf(piece);
        const auto picked = [&] {
            return fmt::format("{}, with {}, is drawn from the {} in conflict", labelOf(from),
                               counted(board.conflictsOf(piece), "conflict"),
                               counted(std::ssize(conflicted), "piece"));
        };
        run.remark([&] { return picked() + "."; });
        co_yield Line::Pick;

        if (run.rng().chance(noise)) {
            const Destination to = co_await randomMove(run, board, piece);
            run.explain(
                [&] { return fmt::format("{}. Noise strikes: it {}.", picked(), wordsForMove(from, to)); });
            if (to.square != offBoard) run.move(piece, to.square);
            co_yield endStep(Line::Noise);
        } else {
            const Destination to = co_await leastAttackedSquare(run, board, piece, OwnSquare::Included);
            run.explain([&] { return fmt::format("{}. It {}.", picked(), wordsForMove(from, to)); });
            run.move(piece, to.square);
            co_yield endStep(Line::Move);
        }
    }
    co_return run.settled();
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "min-conflicts",
        .name = "Min-conflicts",
        .family = families::local,
        .summary = "A random piece in conflict goes to its least-attacked square.",
        .pseudocode =
            {
                "start from the board, or from a greedy placement",
                "while there are conflicts:",
                "  pick a random piece that is in conflict",
                "  with chance noise, move it to any square",
                "  otherwise to its best square, which may be its own",
            },
        .search = search,
        .parameters =
            {
                Parameter::choice(
                    "start", "board", {"board", "greedy"},
                    "Start from the position on the board, or place the free pieces afresh, each on "
                    "the best of a sample of squares."),
                Parameter::real("noise", 0.02, 0, 1,
                                "The chance that the piece takes a random square instead."),
            },
        .idlesWhenBlocked = true,
    };
}

}  // namespace queenlab::min_conflicts
