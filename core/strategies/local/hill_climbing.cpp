/// Takes only moves that improve the position, and stops where none does.
#include <fmt/format.h>

#include "core/engine/best_of.h"
#include "core/engine/placing.h"
#include "core/model/words.h"
#include "core/strategies/local/neighbours.h"

namespace queenlab::hill_climbing {
namespace {

enum class Line : std::uint8_t { Place, Repeat, Look, Climb, Sideways, Restart, Stop };
enum class Pick : std::uint8_t { Steepest, FirstChoice, Stochastic };

/// The move that `pick` chooses among those that improve; failing that, a best one.
struct Survey {
    Neighbour choice;
    std::int64_t improving = 0;  ///< 0 if first-choice did not have to look at them all.
    std::uint32_t ties = 0;
};

Task<Survey> survey(Context& run, Pick pick) {
    if (pick == Pick::FirstChoice) {
        for (std::int64_t left = neighbourhoodSize(run); left > 0; --left) {
            if (const Neighbour drawn = drawNeighbour(run); drawn.change < 0) co_return Survey{drawn};
            if (run.spend(8 * run.board().scoringCost())) co_yield breath;
        }
    }
    // Only a look at every move can show that none improves.
    BestOf<Neighbour, std::pair<int, bool>> best(run.rng());
    Survey found;
    double weights = 0;
    auto offer = [&](const Neighbour& each) {
        best.offer(each, each.rank());
        if (each.change >= 0) return;
        ++found.improving;
        if (pick == Pick::Steepest) return;
        const double weight = pick == Pick::Stochastic ? -each.change : 1;
        weights += weight;
        if (run.rng().chance(weight / weights)) found.choice = each;
    };
    co_await scoreNeighbours(run, run.board(), offer);
    if (found.choice.piece == noPiece) found.choice = best.item();
    found.ties = best.ties();
    co_return found;
}

std::string whyItClimbs(const Board& board, Pick pick, const Survey& found) {
    std::string how = "the first improving move drawn";
    if (pick == Pick::Steepest)
        how = found.ties > 1 ? fmt::format("one of the {} steepest moves", found.ties) : "the steepest move";
    if (pick == Pick::Stochastic)
        how = fmt::format("drawn by steepness from {}", counted(found.improving, "improving move"));
    return fmt::format("{}, {}, cuts the conflicts from {} to {}.", wordsFor(board, found.choice), how,
                       board.conflicts(), board.conflicts() + found.choice.change);
}

Steps search(Context& run) {
    run.illustrate([&run] { return movesPlate(run); });
    co_await placeFreePieces(run);
    const Board& board = run.board();
    const auto pick = run.parameters().chosen<Pick>("pick");
    const int sideways = run.parameters().whole("sideways");
    const int restarts = run.parameters().whole("restarts");
    int levelMoves = 0;
    int restartsMade = 0;

    while (run.hasConflicts()) {
        const Survey found = co_await survey(run, pick);
        const Neighbour& next = found.choice;
        const bool level = next.piece != noPiece && next.change == 0;
        run.remark([&] {
            if (next.change >= 0)
                return fmt::format("No move gets below {}.", counted(board.conflicts(), "conflict"));
            return fmt::format("There is a move that improves on {}: {}.",
                               counted(board.conflicts(), "conflict"), wordsFor(board, next));
        });
        co_yield Line::Look;

        if (next.change < 0) {
            levelMoves = 0;
            run.explain([&] { return whyItClimbs(board, pick, found); });
            run.move(next.piece, next.to);
            co_yield endStep(Line::Climb);
        } else if (level && levelMoves < sideways) {
            ++levelMoves;
            run.explain([&] {
                return fmt::format("Nothing improves, so it goes sideways, {}: level move {} of at most {}.",
                                   wordsFor(board, next), levelMoves, sideways);
            });
            run.move(next.piece, next.to);
            co_yield endStep(Line::Sideways);
        } else if (restartsMade < restarts) {
            levelMoves = 0;
            ++restartsMade;
            run.count(Counter::Restarts);
            run.explain([&] {
                return fmt::format(
                    "Stuck at {}, so it starts again from a random position: restart {} of {}.",
                    counted(board.conflicts(), "conflict"), restartsMade, restarts);
            });
            run.liftFreePieces();
            co_await scatter(run);
            co_yield endStep(Line::Restart);
        } else {
            run.explain([&] {
                return level
                           ? "No move improves, and it may make no more level ones: it is stuck on a plateau."
                           : "Every move is worse: this is a local minimum, and hill climbing cannot leave "
                             "it.";
            });
            co_yield Line::Stop;
            co_return run.stalled("no move improves");
        }
    }
    co_return run.settled();
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "hill-climbing",
        .name = "Hill climbing",
        .family = families::local,
        .summary = "Takes only moves that improve, and stops where none does.",
        .pseudocode =
            {
                "place at random any piece that is off the board",
                "while there are conflicts:",
                "  look at the possible moves",
                "  if some improve, make the one that pick chooses",
                "  else if sideways allows, make a level move",
                "  else if restarts allows, start again at random",
                "  else stop: it is stuck",
            },
        .search = search,
        .parameters =
            {
                Parameter::choice("pick", "steepest", {"steepest", "first-choice", "stochastic"},
                                  "Which improving move to make: the best; the first of random draws; or one "
                                  "drawn in proportion to its gain."),
                Parameter::whole("sideways", 0, 0, 1'000'000'000,
                                 "How many level moves it may make in a row."),
                Parameter::whole("restarts", 0, 0, 1'000'000'000,
                                 "How often it may start again from a random position."),
            },
        .counters = {Counter::Restarts},
    };
}

}  // namespace queenlab::hill_climbing
