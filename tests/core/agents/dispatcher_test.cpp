#include "core/agents/dispatcher.h"
#include "tests/support/naive.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class DispatcherTest : public QObject {
    Q_OBJECT

    static Task<> goToH2(Agent& me) {
        for (;;) {
            co_await me.receive();
            me.moveTo(at("h2"));
            co_yield Pause{Pause::Kind::Line};
        }
    }

    static void finish(Fiber<>& fiber) {
        while (fiber.resume().kind != Pause::Kind::Done) {
        }
    }

    struct Stage {
        Context run{{.scene = position("a1 a5 c3"), .method = methodOf("negotiation"), .rng = Rng(1)},
                    Audience::Absent};
        Dispatcher dispatcher{run};

        Stage() {
            Fiber<> hiring(dispatcher.hire(goToH2));
            finish(hiring);
        }
    };

private Q_SLOTS:
    void anAgentLearnsOfAMoveWhenItReadsTheMessageAndNotBefore() {
        Stage stage;
        const Agent& listener = stage.dispatcher.agent(PieceId{1});
        stage.dispatcher.prompt(PieceId{0}, topics::turn);
        Fiber<> delivery(stage.dispatcher.deliverMail());
        delivery.resume();
        QCOMPARE(stage.run.board().squareOf(PieceId{0}), at("h2"));
        QCOMPARE(listener.view().squareOf(PieceId{0}), at("a1"));
        QCOMPARE(listener.conflicts(), 2);

        finish(delivery);
        QCOMPARE(listener.view().squareOf(PieceId{0}), at("h2"));
        QCOMPARE(listener.conflicts(), 1);
    }

    void anAgentNeverLearnsOfAMoveThatNobodyTellsItOf() {
        Stage stage;
        stage.run.move(PieceId{2}, at("e8"));
        stage.dispatcher.prompt(PieceId{0}, topics::turn);
        Fiber<> delivery(stage.dispatcher.deliverMail());
        finish(delivery);

        const Agent& listener = stage.dispatcher.agent(PieceId{1});
        QCOMPARE(listener.view().squareOf(PieceId{2}), at("c3"));
        QCOMPARE(listener.boardAsSeen().pieceAt(at("c3")), PieceId{2});
        QVERIFY(listener.boardAsSeen().isEmpty(at("e8")));
    }

    void theObserverAddsUpTheReports() {
        Stage stage;
        QCOMPARE(stage.dispatcher.observer().conflicts(), 3);
        stage.dispatcher.prompt(PieceId{0}, topics::turn);
        Fiber<> delivery(stage.dispatcher.deliverMail());
        finish(delivery);
        QCOMPARE(stage.dispatcher.observer().conflicts(), 1);
    }

    void inNegotiationTheWorseOffMovesAndATieGoesAgainstTheReceiver() {
        const auto moverIn = [](const Scene& scene) {
            Run run(scene, {methodOf("negotiation"), 1});
            run.advance(1, noDeadline, Attention::Steps);
            return run.search().narration()->moves.at(0).from;
        };
        QCOMPARE(moverIn(position("a1 a5")), at("a5"));
        QCOMPARE(moverIn(position("a1 a5 c1")), at("a1"));
        QCOMPARE(moverIn(position("a1 a5 c5")), at("a5"));

        Scene pinned = position("a1 a5 c1");
        pinned.setPinned(PieceId{0}, true);
        QCOMPARE(moverIn(pinned), at("a5"));
        pinned = position("a1 a5 c5");
        pinned.setPinned(PieceId{1}, true);
        QCOMPARE(moverIn(pinned), at("a1"));
    }

    void tooManyAgentsAreRefusedWithAStrategyThatCan() {
        QVERIFY(methodOf("negotiation").refusal(queens(2000)).empty());
        const QString why = QString::fromStdString(methodOf("negotiation").refusal(queens(2001)));
        QVERIFY(why.contains("2,000") && why.contains("min-conflicts"));
    }
};

QUEENLAB_SUITE(DispatcherTest)

}  // namespace queenlab::test

#include "dispatcher_test.moc"
