/// Asynchronous backtracking (Yokoo): each agent fits in with those before it, or tells one why it cannot.
#include <map>

#include <fmt/format.h>

#include "core/agents/turns.h"
#include "core/engine/best_of.h"
#include "core/model/words.h"
#include "core/strategies/agents/nogoods.h"

namespace queenlab::abt {
namespace {

enum class Line : std::uint8_t { Check = firstAgentLine, Choose, Backtrack };

/// An earlier piece has the higher priority. One nogood is kept for each square, while it agrees with the
/// view.
class Reasoner {
public:
    Reasoner(Agent& me, std::vector<Square> open)
        : me_(&me),
          open_(std::move(open)),
          unsure_(!me.isPinned() && std::ranges::find(open_, me.square()) == open_.end()) {}

    void hear(const Message& heard) {
        if (heard.is(topics::ok)) return believe(heard.sender, heard.square);
        if (unsure_ || ownSquareIn(*me_, *heard.claims) != me_->square()) return;  // An ok? will answer it.
        if (agreesWithView(*me_, *heard.claims)) {
            nogoods_[me_->square()] = *heard.claims;
            unsure_ = true;
        } else {
            me_->send(heard.sender,
                      topics::ok);  // It is out of date, but the sender has forgotten this square.
        }
    }

    Task<> takeTurn() {
        Agent& me = *me_;
        Context& run = me.run();
        if (me.isPinned() || (!unsure_ && firstRival(me.square()) == noPiece)) {
            run.explain(
                [&] { return fmt::format("{} fits in with every agent above it, so it stays.", me.name()); });
            me.claim(me.square());
            co_yield Line::Check;
            co_return;
        }
        for (bool backtracked = false;; backtracked = true) {
            std::set<Claim> reasons;
            const Square square = co_await consistentSquare(reasons);
            if (square != offBoard) {
                const auto words = [&] {
                    return fmt::format(
                        "A nogood or an agent above rules out {}: it takes {}, and asks those below.",
                        me.name(), labelOf(square));
                };
                if (backtracked) {
                    run.remark(words);
                } else {
                    run.explain(words);
                }
                take(square);
                co_yield Line::Choose;
                co_return;
            }
            backtrack({reasons.begin(), reasons.end()});
            co_yield Line::Backtrack;
            if (reasons.empty()) co_return;
        }
    }

    Knowledge knowledge() const {
        Knowledge known{"Nogoods"};
        if (dropped_ > 0)
            known.ifNone = fmt::format("None now. It has dropped {}, as the agents above it moved on.",
                                       counted(dropped_, "nogood"));
        if (dropped_ == 0)
            known.ifNone = "None has reached it. Nogoods travel only upwards, to earlier pieces.";
        for (const PieceId other : me_->run().freePieces()) {
            if (other > me_->id()) known.unheard.push_back(other);
        }
        for (const auto& kept : nogoods_) known.add([&] { return wordsAgainst(*me_, kept.second); });
        return known;
    }

private:
    void believe(PieceId piece, Square square) {
        me_->believe(piece, square);
        dropped_ += static_cast<std::int64_t>(
            std::erase_if(nogoods_, [this](const auto& kept) { return !agreesWithView(*me_, kept.second); }));
    }

    PieceId firstRival(Square square) const {
        for (const PieceId other : me_->run().freePieces()) {
            if (other < me_->id() && rulesOut(*me_, other, square)) return other;
        }
        return noPiece;
    }

    /// A random one; or, if there is none, a reason against each.
    Task<Square> consistentSquare(std::set<Claim>& reasons) const {
        Context& run = me_->run();
        const Constraint& own = run.scene().constraintOf(me_->id());
        BestOf<Square, bool> any(run.rng());
        for (const Square square : open_) {
            if (const PieceId rival = firstRival(square); rival != noPiece) {
                reasons.insert({rival, me_->view().squareOf(rival)});
            } else if (const auto kept = nogoods_.find(square); kept != nogoods_.end()) {
                addReasons(*me_, kept->second, reasons);
            } else {
                any.offer(square, !covers(own.prefers, square));
            }
            if (run.spend(8 * std::ssize(run.freePieces()))) co_yield breath;
        }
        run.count(Counter::Evaluations, std::ssize(open_));
        co_return any.item();
    }

    void take(Square square) {
        me_->claim(square);
        unsure_ = false;
        for (const PieceId other : me_->run().freePieces()) {
            if (other > me_->id()) me_->send(other, topics::ok);
        }
    }

    void backtrack(const Nogood& nogood) {
        me_->run().explain([&] {
            if (nogood.empty())
                return fmt::format("{} has no square, whatever the others do: the empty nogood.",
                                   me_->name());
            return fmt::format("{} has no square, given {}. It sends that nogood to the lowest of them, {}.",
                               me_->name(), wordsFor(nogood), labelOf(nogood.back().square));
        });
        if (nogood.empty()) return me_->concede();
        me_->send(nogood.back().piece, topics::nogood, 0, std::make_shared<const Nogood>(nogood));
        believe(nogood.back().piece, offBoard);
    }

    Agent* me_;
    std::vector<Square> open_;
    std::map<Square, Nogood> nogoods_;
    std::int64_t dropped_ = 0;
    bool unsure_;  ///< Its square has been ruled out, and it has not chosen another.
};

}  // namespace

StrategyInfo info() {
    return agentStrategy(
        {
            .id = "abt",
            .name = "Async. backtracking",
            .family = families::agents,
            .summary = "Agents give way in a fixed order, and send nogoods back up it.",
            .pseudocode =
                {
                    "an agent stays if it fits in with those above it",
                    "  else it takes a square that does, and sends ok?",
                    "  if there is none, it sends a nogood to the lowest culprit",
                },
            .search = [](Context& run) { return takeTurns(run, reasonAs<Reasoner>, Rhythm::Proving); },
        },
        Rhythm::Proving);
}

}  // namespace queenlab::abt
