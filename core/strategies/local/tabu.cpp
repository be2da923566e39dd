/// Always makes the best move, even a worse one, but may not go back to where it has just been (Glover,
/// 1989).
#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "core/engine/best_of.h"
#include "core/engine/placing.h"
#include "core/model/words.h"
#include "core/strategies/local/neighbours.h"

namespace queenlab::tabu {
namespace {

enum class Line : std::uint8_t { Place, Repeat, Look, Move, Aspire, Forbid };

struct Memory {
    /// One entry for each of the last `tenure` steps: a piece, and the square that it left. To make a move
    /// again, a piece would have to go back to a square that it has left, so this forbids repeats too.
    std::deque<std::pair<PieceId, Square>> left;

    bool forbids(const Neighbour& move) const {
        return std::ranges::find(left, std::pair{move.piece, move.to}) != left.end();
    }
};

Plates pictures(const Context& run, const Memory& memory) {
    Plates plates = movesPlate(run);
    if (plates.empty()) return plates;
    plates.front().caption += " Crossed squares are tabu for the piece that left them.";
    auto& field = std::get<Field>(plates.front().exhibits.front());
    for (const auto& [piece, square] : memory.left) {
        if (square == offBoard || !run.board().isEmpty(square)) continue;
        field[square].mark =
            square == memory.left.back().second ? Field::Mark::JustStruck : Field::Mark::Struck;
    }
    return plates;
}

Steps search(Context& run) {
    auto& memory = run.memory<Memory>();
    run.illustrate([&] { return pictures(run, memory); });
    co_await placeFreePieces(run);
    const Board& board = run.board();
    const auto tenure = static_cast<std::size_t>(run.parameters().whole("tenure"));
    std::int64_t fewest = board.conflicts();

    while (run.hasConflicts()) {
        BestOf<Neighbour, std::pair<int, bool>> best(run.rng());
        auto offer = [&](const Neighbour& each) {
            if (!best.empty() && each.rank() > best.key()) return;
            if (board.conflicts() + each.change < fewest || !memory.forbids(each))
                best.offer(each, each.rank());
        };
        co_await scoreNeighbours(run, board, offer);
        const Neighbour next = best.item();
        const Square from = best.empty() ? offBoard : board.squareOf(next.piece);
        const bool aspires = !best.empty() && memory.forbids(next);
        const auto outcome = [&] {
            if (best.empty()) return std::string("No move is allowed, so it waits for a tabu to lapse.");
            const std::string effect = fmt::format("takes the conflicts from {} to {}", board.conflicts(),
                                                   board.conflicts() + next.change);
            if (aspires)
                return fmt::format("{} is tabu, but it {}, the fewest yet, so it is allowed.",
                                   wordsFor(board, next), effect);
            return fmt::format("The best move that is not tabu, {}, {}.", wordsFor(board, next), effect);
        };
        run.remark(outcome);
        co_yield Line::Look;

        run.explain(outcome);
        if (!best.empty()) run.move(next.piece, next.to);
        fewest = std::min(fewest, board.conflicts());
        const Line line = aspires ? Line::Aspire : Line::Move;
        co_yield line;

        memory.left.emplace_back(next.piece, from);
        while (memory.left.size() > tenure) memory.left.pop_front();
        run.remark([&] {
            if (from == offBoard) return std::string("The oldest tabu comes a step nearer to lapsing.");
            return fmt::format("That piece may not go back to {} for {}.", labelOf(from),
                               counted(static_cast<Step>(tenure), "step"));
        });
        co_yield endStep(Line::Forbid);
    }
    co_return run.settled();
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "tabu",
        .name = "Tabu search",
        .family = families::local,
        .summary = "Makes the best move, even a worse one, but may not undo recent ones.",
        .pseudocode =
            {
                "place at random any piece that is off the board",
                "while there are conflicts:",
                "  look at every move",
                "  make the best that is not tabu",
                "    or a tabu one that beats the best so far",
                "  the square it left is tabu for tenure steps",
            },
        .search = search,
        .parameters = {Parameter::whole(
            "tenure", 10, 0, 1000,
            "For how many steps a piece may not go back to a square that it has left.")},
        .idlesWhenBlocked = true,
    };
}

}  // namespace queenlab::tabu
