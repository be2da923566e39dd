/// Tries random moves, and takes bad ones less and less often as it cools (Kirkpatrick et al., 1983).
#include <bitset>
#include <cmath>

#include <fmt/format.h>

#include "core/engine/placing.h"
#include "core/model/words.h"
#include "core/strategies/local/neighbours.h"

namespace queenlab::annealing {
namespace {

enum class Line : std::uint8_t { Place, Repeat, Draw, Take, Gamble, Reheat };

/// It is frozen once it has drawn this many times as many moves as there are, with no change in conflicts.
constexpr std::int64_t frozenAfter = 20;

struct Memory {
    double initial = 0;  ///< If the parameter no longer equals this, the user has set a new temperature.
    double temperature = 0;
    std::bitset<100> lately;  ///< For each of the last steps, whether it moved a piece.
    Curve temperatures;
    Curve acceptances;

    void plot(Step step, bool taken) {
        lately <<= 1;
        lately[0] = taken;
        temperatures.replot(step, temperature);
        acceptances.replot(step, static_cast<double>(lately.count()));
    }
};

Plates pictures(const Context& run, const Memory& memory) {
    Plates plates{
        {"Cooling",
         "The hotter it is, the likelier a worse move is to be taken. A jump is a reheat.",
         {Series{"step", "Temperature", {{"temperature", memory.temperatures.points()}}},
          Series{
              "step", "Moves taken in the last 100 steps", {{"taken", memory.acceptances.points()}}, true}}}};
    for (Plate& plate : movesPlate(run)) plates.push_back(std::move(plate));
    return plates;
}

std::string whatItDraws(const Board& board, const Neighbour& drawn) {
    if (drawn.change == 0) return wordsFor(board, drawn) + " changes nothing";
    return fmt::format("{} {} {}", wordsFor(board, drawn), drawn.change > 0 ? "adds" : "removes",
                       counted(std::abs(drawn.change), "conflict"));
}

Steps search(Context& run) {
    auto& memory = run.memory<Memory>();
    run.illustrate([&] { return pictures(run, memory); });
    const double initial = run.parameters().real("temperature");
    const double cooling = run.parameters().real("cooling");
    if (std::exchange(memory.initial, initial) != initial) memory.temperature = initial;
    double& temperature = memory.temperature;

    co_await placeFreePieces(run);
    const Board& board = run.board();
    const std::int64_t frozen = frozenAfter * neighbourhoodSize(run);
    std::int64_t unchanged = 0;

    while (run.hasConflicts()) {
        if (unchanged++ > frozen) {
            run.explain([&] {
                return fmt::format("Nothing has changed in {}: it is frozen, so it reheats to {:g}.",
                                   counted(frozen, "draw"), initial);
            });
            temperature = initial;
            unchanged = 0;
            run.count(Counter::Restarts);
            if (run.hasAudience()) memory.plot(run.step() + 1, false);
            co_yield endStep(Line::Reheat);
            continue;
        }
        Neighbour drawn = drawNeighbour(run);
        for (int tries = 0; drawn.piece == noPiece && tries < 16; ++tries) drawn = drawNeighbour(run);
        if (drawn.piece == noPiece) {
            run.explain([] { return "The squares that it drew were all taken, so nothing moves."; });
            if (run.hasAudience()) memory.plot(run.step() + 1, false);
            co_yield endStep(Line::Draw);
            continue;
        }
        run.remark([&] { return fmt::format("It draws a move: {}.", whatItDraws(board, drawn)); });
        co_yield Line::Draw;

        const bool worse = drawn.change > 0;
        const double exponent = -drawn.change / temperature;
        const double chance = worse && exponent > -40 ? std::exp(exponent) : 0;
        const bool taken = !worse || run.rng().chance(chance);
        run.explain([&] {
            if (!worse) return whatItDraws(board, drawn) + ", so it is taken.";
            return fmt::format("{}. At temperature {:.3g} its chance is {:.2g}%, and it is {}.",
                               whatItDraws(board, drawn), temperature, 100 * chance,
                               taken ? "taken" : "refused");
        });
        taken ? run.move(drawn.piece, drawn.to) : run.refuse(drawn.piece, drawn.to);
        if (taken && drawn.change != 0) unchanged = 0;
        if (run.hasAudience()) memory.plot(run.step() + 1, taken);
        temperature =
            std::max(temperature * cooling, 1e-9);  // Smaller numbers would only slow the arithmetic.
        const Line line = worse ? Line::Gamble : Line::Take;
        co_yield endStep(line);
    }
    co_return run.settled();
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "annealing",
        .name = "Simulated annealing",
        .family = families::local,
        .summary = "Takes worse moves by chance, less often as it cools.",
        .pseudocode =
            {
                "place at random any piece that is off the board",
                "while there are conflicts, cooling a little each time:",
                "  draw a random move, which adds Δ conflicts",
                "  if Δ ≤ 0, take it",
                "  otherwise take it with chance exp(−Δ / T)",
                "  if nothing has changed for long, reheat",
            },
        .search = search,
        .parameters =
            {
                Parameter::real("temperature", 1, 0.001, 1000, "T at the start, and after each reheat."),
                Parameter::real("cooling", 0.997, 0.01, 1,
                                "T is multiplied by this after each step. 1 keeps it constant."),
            },
        .counters = {Counter::Restarts},
        .idlesWhenBlocked = true,
    };
}

}  // namespace queenlab::annealing
