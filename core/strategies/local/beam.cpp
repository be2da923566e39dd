/// Keeps several boards, and replaces them with the best of all their successors.
#include <algorithm>
#include <cmath>
#include <unordered_set>

#include <fmt/format.h>

#include "core/engine/placing.h"
#include "core/engine/scratch_board.h"
#include "core/model/words.h"
#include "core/strategies/local/neighbours.h"
#include "core/strategies/position_hash.h"

namespace queenlab::beam {
namespace {

enum class Line : std::uint8_t { Start, Repeat, Expand, Keep };

struct Member {
    Position position;
    Score score;
    std::size_t parent = 0;
    Move move{noPiece, offBoard, offBoard};  ///< From the parent.
};

struct Memory {
    std::vector<Member> boards;  ///< Best first.
};

struct Successor {
    std::tuple<std::int64_t, double, bool, std::uint64_t> rank;  ///< The last part is a random tie-breaker.
    std::uint64_t hash;
    std::size_t parent;
    Move move;
    Score score;
};

/// The `width` lowest-ranked successors that differ from each other, in a heap with the worst on top.
class Shortlist {
public:
    explicit Shortlist(std::size_t width) : width_(width) {}

    bool rulesOut(std::int64_t unplaced, double cost) const {
        return heap_.size() == width_ &&
               std::pair{unplaced, cost} >
                   std::pair{std::get<0>(heap_.front().rank), std::get<1>(heap_.front().rank)};
    }

    void offer(const Successor& successor) {
        if ((heap_.size() == width_ && successor.rank > heap_.front().rank) ||
            !held_.insert(successor.hash).second)
            return;
        heap_.push_back(successor);
        std::ranges::push_heap(heap_, {}, &Successor::rank);
        if (heap_.size() <= width_) return;
        std::ranges::pop_heap(heap_, {}, &Successor::rank);
        held_.erase(heap_.back().hash);
        heap_.pop_back();
    }

    std::vector<Member> members(const std::vector<Member>& parents) {
        std::ranges::sort(heap_, {}, [](const Successor& each) { return std::pair{each.score, each.rank}; });
        std::vector<Member> kept;
        for (const Successor& each : heap_) {
            kept.push_back({parents[each.parent].position, each.score, each.parent, each.move});
            kept.back().position.change()[indexOf(each.move.piece)] = each.move.to;
        }
        return kept;
    }

private:
    std::size_t width_;
    std::vector<Successor> heap_;
    std::unordered_set<std::uint64_t> held_;
};

/// Taking the lowest of these costs draws without repeats, each extra conflict making a board ten times less
/// likely (the Gumbel-max method).
double drawnCost(Rng& rng, std::int64_t conflicts) {
    return static_cast<double>(conflicts) + std::log10(-std::log(std::max(rng.fraction(), 1e-300)));
}

Plates pictures(const Context& run, const std::vector<Member>& boards) {
    Gallery gallery{run.scene()};
    for (const Member& member : boards) {
        if (gallery.cards.size() * run.scene().pieceCount() > Gallery::mostSquares) break;
        Gallery::Card card{member.position, fmt::format("#{}", gallery.cards.size() + 1),
                           counted(member.score.conflicts, "conflict")};
        if (member.move.piece != noPiece) {
            card.parentage = fmt::format("#{}: {}→{}", member.parent + 1, labelOf(member.move.from),
                                         labelOf(member.move.to));
            card.pieces.resize(run.scene().pieceCount());
            card.pieces[indexOf(member.move.piece)] = Gallery::Descent::Changed;
        }
        gallery.cards.push_back(std::move(card));
    }
    return {{"Beam",
             "The boards in the beam, best first. Under each: the board that it came from, and the move, "
             "whose piece is ringed.",
             {std::move(gallery)}}};
}

/// The board itself, what is remembered from before an edit, and random boards to make up the width.
Task<std::vector<Member>> firstBoards(Context& run, ScratchBoard& scratch, std::size_t width) {
    std::vector<Member> boards{{run.scene().position(), run.board().score()}};
    const std::vector<Member>& remembered = run.memory<Memory>().boards;
    while (boards.size() < width) {
        if (boards.size() < remembered.size()) {
            co_await scratch.loadMended(*remembered[boards.size()].position);
        } else {
            co_await scratch.loadRandom();
        }
        boards.push_back({scratch.board().scene().position(), scratch.board().score()});
    }
    std::ranges::stable_sort(boards, {}, &Member::score);
    co_return boards;
}

Steps search(Context& run) {
    std::vector<Member>& boards = run.memory<Memory>().boards;
    run.illustrate([&] { return pictures(run, boards); });
    const auto width = static_cast<std::size_t>(run.parameters().whole("width"));
    const bool stochastic = run.parameters().flag("stochastic");
    run.reserve(2 * width * run.scene().pieceCount() * sizeof(Square));
    co_await placeFreePieces(run);
    ScratchBoard scratch(run);
    co_await scratch.prepare();
    const PositionHash hashing(run);
    std::vector<Member> first = co_await firstBoards(run, scratch, width);
    boards = std::move(first);
    run.setPosition(*boards.front().position);
    run.explain([&] {
        return fmt::format("The beam starts with {}; the best is shown.",
                           counted(std::ssize(boards), "board"));
    });
    co_yield ready;

    while (run.hasConflicts()) {
        Shortlist shortlist(width);
        for (std::size_t parent = 0; parent < boards.size(); ++parent) {
            scratch.load(*boards[parent].position);
            const Board& board = scratch.board();
            const std::uint64_t hash = hashing.of(board.scene());
            std::int64_t successors = 0;
            auto offer = [&](const Neighbour& each) {
                ++successors;
                const Score score{board.score().unplaced, board.conflicts() + each.change};
                const double cost =
                    stochastic ? drawnCost(run.rng(), score.conflicts) : static_cast<double>(score.conflicts);
                if (shortlist.rulesOut(score.unplaced, cost)) return;
                const Move move{each.piece, board.squareOf(each.piece), each.to};
                shortlist.offer({{score.unplaced, cost, !each.preferred, run.rng().bits()},
                                 hashing.after(hash, move),
                                 parent,
                                 move,
                                 score});
            };
            co_await scoreNeighbours(run, board, offer);
            run.remark([&] {
                return fmt::format("Board #{} has {}, each one move away.", parent + 1,
                                   counted(successors, "successor"));
            });
            co_yield Line::Expand;
        }
        std::vector<Member> kept = shortlist.members(boards);
        if (kept.empty()) co_return run.stalled("no piece can move");
        boards = std::move(kept);
        run.setPosition(*boards.front().position);
        run.count(Counter::Moves);
        run.explain([&] {
            return fmt::format("It keeps {} of all the successors{}. The best, with {}, came from board #{}.",
                               boards.size(), stochastic ? ", drawn by merit" : "",
                               counted(boards.front().score.conflicts, "conflict"),
                               boards.front().parent + 1);
        });
        co_yield endStep(Line::Keep);
    }
    co_return run.settled();
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "beam",
        .name = "Beam search",
        .family = families::local,
        .summary = "Keeps several boards, and goes on with the best of all their successors.",
        .pseudocode =
            {
                "start with the board, and random others to fill the beam",
                "while there are conflicts:",
                "  score the successors of each board",
                "  keep the width best of them all",
            },
        .search = search,
        .parameters =
            {
                Parameter::whole("width", 8, 1, 10'000, "How many boards it keeps."),
                Parameter::flag(
                    "stochastic", false,
                    "Draw the boards to keep instead: each extra conflict makes one ten times less likely."),
            },
    };
}

}  // namespace queenlab::beam
