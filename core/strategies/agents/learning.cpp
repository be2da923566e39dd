/// Distributed breakout: a conflict that nobody can mend gains weight, until it is worth moving for.
#include <map>

#include <fmt/format.h>

#include "core/agents/turns.h"
#include "core/engine/best_of.h"
#include "core/engine/choices.h"
#include "core/model/words.h"
#include "core/strategies/agents/bidding.h"

namespace queenlab::learning {
namespace {

enum class Line : std::uint8_t { Bid = firstAgentLine, Move, Learn };

/// What each of an agent's squares costs, beyond 1 a conflict.
using Surcharges = std::map<Square, std::int64_t>;

/// A weight belongs to a pair of pieces on a pair of squares. They are filed under the other piece.
using Weights = std::map<Claim, Surcharges>;

struct Memory {
    std::vector<Weights> byAgent;
};

Surcharges surchargesFor(const Agent& me, const Weights& weights) {
    Surcharges total;
    for (const PieceId other : me.run().scene().pieces()) {
        const auto learned = weights.find({other, me.view().squareOf(other)});
        if (learned == weights.end()) continue;
        for (const auto& [square, extra] : learned->second) total[square] += extra;
    }
    return total;
}

/// Returns the weight of the agent's conflicts where it stands.
Task<std::int64_t> bidForLightestSquare(Agent& me, const Weights& weights, Bidding& round) {
    Context& run = me.run();
    const Surcharges extra = surchargesFor(me, weights);
    const auto weighed = [&extra](Square square, int conflicts) {
        const auto found = extra.find(square);
        return conflicts + (found == extra.end() ? 0 : found->second);
    };
    const std::int64_t here = weighed(me.square(), me.conflicts());
    const Targets targets = run.formulation().movesOf(me.id(), me.square());
    BestOf<Square, std::pair<std::int64_t, bool>> best(run.rng());
    auto offer = [&](Square square, int conflicts) {
        best.offer(square, {weighed(square, conflicts), !targets.prefers(square)});
    };
    co_await scoreSquares(run, me.boardAsSeen(), me.id(), targets, offer);
    round.bid(me, best.item(), here - best.key().first);
    co_return here;
}

void addWeight(const Agent& me, Weights& weights) {
    constexpr std::size_t bytesPerWeight = 160;
    for (const PieceId other : me.run().scene().pieces()) {
        if (!me.view().conflictsWith(other)) continue;
        if (weights[{other, me.view().squareOf(other)}][me.square()]++ == 0) me.run().reserve(bytesPerWeight);
    }
}

Knowledge knowledgeOf(const Weights& weights) {
    Knowledge known{"Weights"};
    for (const auto& learned : weights) {
        for (const auto& surcharge : learned.second) {
            known.add([&] {
                return fmt::format("{} against {} weighs {}", labelOf(surcharge.first),
                                   labelOf(learned.first.square), 1 + surcharge.second);
            });
        }
    }
    return known;
}

Task<> behave(Agent& me) {
    Context& run = me.run();
    std::vector<Weights>& everyones = run.memory<Memory>().byAgent;
    everyones.resize(run.scene().pieceCount());
    Weights& weights = everyones[indexOf(me.id())];
    me.reveal([&weights] { return knowledgeOf(weights); });
    Bidding round;
    for (;;) {
        const Message heard = co_await me.receive();
        const bool troubled = me.conflicts() > 0 && !me.isPinned();
        if (heard.is(topics::turn)) {
            std::int64_t weight = me.conflicts();
            if (troubled) {
                me.intend();  // If not to move, then to learn.
                weight = co_await bidForLightestSquare(me, weights, round);
            }
            run.explain([&] {
                return fmt::format(
                    "{} has {}, weighing {}. {}.", me.name(), counted(me.conflicts(), "conflict"), weight,
                    round.gain() == 0
                        ? "It has nothing to gain"
                        : fmt::format("It could shed {} on {}", round.gain(), labelOf(round.square())));
            });
            co_yield Line::Bid;
        } else if (!heard.is(topics::bell)) {
            round.hear(heard);
        } else if (const Bidding ended = std::exchange(round, {}); ended.wins()) {
            ended.moveAsBid(me);
            co_yield Line::Move;
        } else if (ended.nobodyGains() && troubled) {
            addWeight(me, weights);
            run.explain([] {
                return "Nobody can gain, so each pair that is still in conflict learns: its weight goes up "
                       "by 1.";
            });
            co_yield Line::Learn;
        }
    }
}

}  // namespace

StrategyInfo info() {
    return agentStrategy(
        {
            .id = "learning",
            .name = "Learning agents",
            .family = families::agents,
            .summary = "A conflict that lasts gains weight, until it is worth moving for.",
            .pseudocode =
                {
                    "an agent, on its turn, announces its weighted gain",
                    "at the bell, it moves if its gain is the largest",
                    "  or, if nobody gains, adds weight to its conflicts",
                },
            .search = [](Context& run) { return takeTurns(run, behave, Rhythm::Rounds); },
        },
        Rhythm::Rounds);
}

}  // namespace queenlab::learning
