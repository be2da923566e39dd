/// Asynchronous weak commitment (Yokoo): an agent at a dead end raises its priority, and the others give way.
#include <map>

#include <fmt/format.h>

#include "core/agents/turns.h"
#include "core/engine/best_of.h"
#include "core/strategies/agents/nogoods.h"

namespace queenlab::awc {
namespace {

enum class Line : std::uint8_t { Check = firstAgentLine, Choose, Rise, Wait };

/// Every nogood is kept, and none is sent twice. That is what makes the search complete.
class Reasoner {
public:
    Reasoner(Agent& me, std::vector<Square> open)
        : me_(&me), open_(std::move(open)), priorities_(me.run().scene().pieceCount()) {}

    void hear(const Message& heard) {
        if (heard.is(topics::ok)) {
            me_->believe(heard.sender, heard.square);
            priorities_[indexOf(heard.sender)] = heard.number;
        } else if (nogoods_[ownSquareIn(*me_, *heard.claims)].insert(*heard.claims).second) {
            me_->run().reserve(bytesOf(*heard.claims));
        }
    }

    Task<> takeTurn() {
        Agent& me = *me_;
        Context& run = me.run();
        std::set<Claim> reasons;
        if (me.isPinned() ||
            (std::ranges::find(open_, me.square()) != open_.end() && !objectionTo(me.square(), reasons))) {
            run.explain(
                [&] { return fmt::format("{} fits in with every agent above it, so it stays.", me.name()); });
            me.claim(me.square());
            co_yield Line::Check;
            co_return;
        }
        reasons.clear();
        Square square = co_await bestSquare(reasons);
        if (square != offBoard) {
            run.explain([&] {
                return fmt::format(
                    "A nogood or an agent above rules out {}. It takes {}, which upsets the fewest below.",
                    me.name(), labelOf(square));
            });
            take(square);
            co_yield Line::Choose;
            co_return;
        }

        const Nogood nogood(reasons.begin(), reasons.end());
        if (!sent_.insert(nogood).second) {
            run.explain([&] {
                return fmt::format("{} has no square, given {}. It has said so before, so it waits.",
                                   me.name(), wordsFor(nogood));
            });
            co_yield Line::Wait;
            co_return;
        }
        rise(nogood);
        if (!nogood.empty()) {
            square = co_await bestSquare(reasons);
            take(square == offBoard ? me.square() : square);
        }
        co_yield Line::Rise;
    }

    Knowledge knowledge() const {
        Knowledge known{fmt::format("Nogoods, at priority {}", priorities_[indexOf(me_->id())])};
        for (const auto& kept : nogoods_) {
            for (const Nogood& nogood : kept.second) known.add([&] { return wordsAgainst(*me_, nogood); });
        }
        return known;
    }

private:
    static std::size_t bytesOf(const Nogood& nogood) { return 96 + (nogood.size() * sizeof(Claim)); }

    /// Between equal priorities, the earlier piece is above.
    bool isAbove(PieceId other) const {
        return std::pair{priorities_[indexOf(other)], me_->id()} >
               std::pair{priorities_[indexOf(me_->id())], other};
    }

    /// Whether agents above this one rule the square out. If so, it adds their claims to `reasons`.
    bool objectionTo(Square square, std::set<Claim>& reasons) const {
        PieceId culprit = noPiece;
        for (const PieceId other : me_->run().freePieces()) {
            if (!isAbove(other) || !rulesOut(*me_, other, square)) continue;
            if (reasons.contains({other, me_->view().squareOf(other)}))
                return true;  // That keeps the nogood short.
            culprit = std::min(culprit, other);
        }
        if (culprit != noPiece) return reasons.insert({culprit, me_->view().squareOf(culprit)}).second;

        const auto kept = nogoods_.find(square);
        if (kept == nogoods_.end()) return false;
        const auto fromAbove = [this](Claim claim) {
            return claim.piece == me_->id() || isAbove(claim.piece);
        };
        const auto binding = std::ranges::find_if(kept->second, [&](const Nogood& each) {
            return agreesWithView(*me_, each) && std::ranges::all_of(each, fromAbove);
        });
        if (binding != kept->second.end()) addReasons(*me_, *binding, reasons);
        return binding != kept->second.end();
    }

    /// Of the squares that suit those above, one that breaks the fewest constraints and nogoods with those
    /// below.
    Task<Square> bestSquare(std::set<Claim>& reasons) const {
        Context& run = me_->run();
        const Constraint& own = run.scene().constraintOf(me_->id());
        BestOf<Square, std::pair<std::int64_t, bool>> best(run.rng());
        for (const Square square : open_) {
            const auto kept = nogoods_.find(square);
            if (run.spend(16 * (std::ssize(run.freePieces()) +
                                (kept == nogoods_.end() ? 0 : std::ssize(kept->second)))))
                co_yield breath;
            if (objectionTo(square, reasons)) continue;
            std::int64_t upset = std::ranges::count_if(
                run.freePieces(), [&](PieceId other) { return rulesOut(*me_, other, square); });
            if (kept != nogoods_.end())
                upset += std::ranges::count_if(
                    kept->second, [this](const Nogood& each) { return agreesWithView(*me_, each); });
            best.offer(square, {upset, !covers(own.prefers, square)});
        }
        run.count(Counter::Evaluations, std::ssize(open_));
        co_return best.item();
    }

    void rise(const Nogood& nogood) {
        const std::int64_t priority = priorities_[indexOf(me_->id())] = 1 + std::ranges::max(priorities_);
        me_->run().explain([&] {
            if (nogood.empty())
                return fmt::format("{} has no square, whatever the others do: the empty nogood.",
                                   me_->name());
            return fmt::format(
                "{} has no square, given {}. It sends them that nogood, and rises to priority {}.",
                me_->name(), wordsFor(nogood), priority);
        });
        if (nogood.empty()) me_->concede();
        me_->run().reserve(bytesOf(nogood));
        const auto shared = std::make_shared<const Nogood>(nogood);
        for (const Claim claim : nogood) me_->send(claim.piece, topics::nogood, 0, shared);
    }

    void take(Square square) {
        me_->claim(square);
        me_->announce(topics::ok, priorities_[indexOf(me_->id())]);
    }

    Agent* me_;
    std::vector<Square> open_;
    std::vector<std::int64_t> priorities_;
    std::map<Square, std::set<Nogood>> nogoods_;  ///< By the square that they give this agent.
    std::set<Nogood> sent_;
};

}  // namespace

StrategyInfo info() {
    return agentStrategy(
        {
            .id = "awc",
            .name = "Weak commitment",
            .family = families::agents,
            .summary = "An agent at a dead end raises its priority, and the others give way.",
            .pseudocode =
                {
                    "an agent stays if it fits in with those above it",
                    "  else it takes the best square that does, and sends ok?",
                    "  if there is none, it sends a nogood and rises to the top",
                    "    unless it has sent that nogood before",
                },
            .search = [](Context& run) { return takeTurns(run, reasonAs<Reasoner>, Rhythm::Proving); },
        },
        Rhythm::Proving);
}

}  // namespace queenlab::awc
