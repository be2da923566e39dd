/// The piece with the most conflicts must move, even if every other square is worse.
#include <fmt/format.h>

#include "core/engine/best_of.h"
#include "core/engine/choices.h"
#include "core/engine/placing.h"
#include "core/model/words.h"
#include "core/strategies/local/neighbours.h"

namespace queenlab::most_conflicted {
namespace {

enum class Line : std::uint8_t { Place, Repeat, Pick, Move };

Steps search(Context& run) {
    PieceId inHand = noPiece;
    run.illustrate([&] { return movesPlate(run, inHand); });
    co_await placeFreePieces(run);
    const Board& board = run.board();

    while (run.hasConflicts()) {
        const std::vector<PieceId> conflicted = co_await conflictedFreePieces(run);
        BestOf<PieceId, int> worst(run.rng());
        for (const PieceId each : conflicted) worst.offer(each, -board.conflictsOf(each));
        const PieceId piece = inHand = worst.item();
        const auto picked = [&] {
            return fmt::format(
                "{} has the most conflicts, {}{}", labelOf(board.squareOf(piece)), board.conflictsOf(piece),
                worst.ties() > 1 ? fmt::format(" (drawn from {} that tie)", worst.ties()) : "");
        };
        run.remark([&] { return picked() + "."; });
        co_yield Line::Pick;

        const Destination to = co_await leastAttackedSquare(run, board, piece, OwnSquare::Excluded);
        run.explain(
            [&] { return fmt::format("{}, and {}.", picked(), wordsForMove(board.squareOf(piece), to)); });
        if (to.square != offBoard) run.move(piece, to.square);
        co_yield endStep(Line::Move);
    }
    co_return run.settled();
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "most-conflicted",
        .name = "Most conflicted",
        .family = families::local,
        .summary = "The piece with the most conflicts must move to its best other square.",
        .pseudocode =
            {
                "place at random any piece that is off the board",
                "while there are conflicts:",
                "  pick the piece with the most conflicts",
                "  move it to the best of its other squares",
            },
        .search = search,
        .idlesWhenBlocked = true,
    };
}

}  // namespace queenlab::most_conflicted
