/// Two agents in conflict compare their counts, and the one that is worse off moves (Babanin et al., 2012).
#include <fmt/format.h>

#include "core/agents/square_rule.h"
#include "core/agents/turns.h"
#include "core/model/words.h"

namespace queenlab::negotiation {
namespace {

enum class Line : std::uint8_t { Look = firstAgentLine, Challenge, GiveWay, Answer, Move };

constexpr Topic challenge{"challenge",
                          [](const Message& sent) { return "I have " + counted(sent.number, "conflict"); }};
constexpr Topic answer{"answer",
                       [](const Message& sent) { return fmt::format("I have {}: you move", sent.number); }};

std::string whyItMoves(const Agent& me, const Message& heard, Destination to) {
    const std::string other = labelOf(heard.square);
    const std::string move = wordsForMove(me.square(), to);
    if (me.view().isPinned(heard.sender)) {
        return fmt::format("{} conflicts with {}, which is pinned, so {} {}.", me.name(), other, me.name(),
                           move);
    }
    return fmt::format("{} has {} and {} has {}, so {} {}.", me.name(), counted(me.conflicts(), "conflict"),
                       other, heard.number, me.name(), move);
}

Task<> behave(Agent& me) {
    Context& run = me.run();
    const auto rule = run.parameters().chosen<SquareRule>("squares");
    for (;;) {
        const Message heard = co_await me.receive();

        if (heard.is(topics::turn)) {
            const PieceId rival = me.view().firstRival();
            run.explain([&] {
                if (rival != noPiece)
                    return fmt::format("{} has {}.", me.name(), counted(me.conflicts(), "conflict"));
                return me.name() +
                       (me.conflicts() > 0 ? " conflicts only with other pins." : " is safe, so it stays.");
            });
            co_yield Line::Look;
            if (rival == noPiece) continue;

            me.send(rival, challenge, me.conflicts());
            run.remark([&] {
                return fmt::format("{} tells its count to {}.", me.name(),
                                   labelOf(me.view().squareOf(rival)));
            });
            co_yield Line::Challenge;
            continue;
        }

        const bool senderShouldMove = !me.view().isPinned(heard.sender) && me.conflicts() < heard.number;
        if (heard.is(challenge) && (me.isPinned() || senderShouldMove)) {
            me.send(heard.sender, answer, me.conflicts());
            run.remark([&] {
                return fmt::format("{} {}, so it tells {} to move.", me.name(),
                                   me.isPinned() ? "is pinned" : "has fewer conflicts",
                                   labelOf(heard.square));
            });
            co_yield Line::Answer;
            continue;
        }

        if (me.conflicts() == 0) continue;  // Only with delays: the conflict has ended while they talked.
        const Destination to = co_await chooseSquare(me, rule);
        run.explain([&] { return whyItMoves(me, heard, to); });
        me.moveTo(to.square);
        const Line line = heard.is(challenge) ? Line::GiveWay : Line::Move;
        co_yield line;
    }
}

}  // namespace

StrategyInfo info() {
    return agentStrategy(
        {
            .id = "negotiation",
            .name = "Negotiation",
            .family = families::agents,
            .summary = "Two agents in conflict compare counts, and the worse off moves.",
            .pseudocode =
                {
                    "an agent, on its turn, counts its conflicts",
                    "  and sends the count to its first rival, if any",
                    "sent a count, it moves if its own is at least as high,",
                    "  and otherwise answers",
                    "sent an answer, it moves",
                },
            .search = [](Context& run) { return takeTurns(run, behave, Rhythm::Shaken); },
            .parameters = {squaresParameter("least-conflict")},
            .files = FileUse::Never,
        },
        Rhythm::Shaken);
}

}  // namespace queenlab::negotiation
