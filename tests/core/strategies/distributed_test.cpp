#include "core/agents/post_office.h"
#include "core/model/edit.h"
#include "tests/support/naive.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class DistributedTest : public QObject {
    Q_OBJECT

    static constexpr std::array provers{"abt", "abt delay=5", "awc", "awc delay=5"};

    /// The pieces that moved in each step in which any did.
    static std::vector<std::size_t> moversByStep(Run& run) {
        std::vector<std::size_t> movers;
        while (run.advance(1, noDeadline, Attention::Steps) > 0) {
            if (const std::size_t moved = run.search().narration()->moves.size(); moved > 0)
                movers.push_back(moved);
        }
        return movers;
    }

private Q_SLOTS:
    void delayedMessagesArriveInOrderAndWithinTheDelay() {
        Rng rng(1);
        PostOffice office(2, 6);
        std::int64_t expected = 0;
        std::set<std::int64_t> waits;
        for (std::int64_t turn = 0; turn < 1000; ++turn, office.nextTurn()) {
            if (turn < 900 && turn % 3 == 0)
                office.hold(PieceId{1}, {nullptr, PieceId{0}, offBoard, turn}, rng);
            for (const auto& [receiver, message] : office.takeDue()) {
                QCOMPARE(message.number, std::exchange(expected, expected + 3));
                waits.insert(turn - message.number);
            }
        }
        QVERIFY(office.empty() && expected == 900);
        QVERIFY(waits == (std::set<std::int64_t>{0, 1, 2, 3, 4, 5, 6}));
    }

    void withDelaysAgentsActOnStaleBeliefs() {
        // An agent that knows the board never makes it worse by going to a least-conflict square.
        const auto everWorsens = [](const std::string& method) {
            Run run(pieces("8", "queen=9"), {methodOf(method), 1, {.steps = 500}});
            run.advance(1);
            bool worse = false;
            for (Score before = run.search().score(); run.advance(1) > 0; before = run.search().score())
                worse = worse || run.search().score() > before;
            return worse;
        };
        QVERIFY(!everWorsens("random-moves squares=least-conflict patience=0"));
        QVERIFY(everWorsens("random-moves squares=least-conflict patience=0 delay=8"));
        QCOMPARE(sample(queens(8), "negotiation delay=3", 30, 200'000).solvedShare, 1);
    }

    void inDsaAllWhoCouldImproveMoveAtOnce() {
        Run certain(position("1 1 1 1 1 1 1 1"), {methodOf("dsa probability=1"), 1, {.steps = 9}});
        QCOMPARE(moversByStep(certain), std::vector<std::size_t>{8});
        double moves = 0;
        for (std::uint64_t seed = 0; seed < 500; ++seed) {
            moves += static_cast<double>(
                         finished(position("1 1 1 1 1 1 1 1"), "dsa", seed, 9).counters()[Counter::Moves]) /
                     500;
        }
        QUEENLAB_NEAR(moves, 8 * 0.7, 0.2);
    }

    void inMgmOnlyTheLargestGainMoves() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Run round = finished(position("4 3 2 5 4 3 2 3"), "mgm", seed, 9);
            QCOMPARE(round.counters()[Counter::Moves], 1);
            QCOMPARE(naive::score(round.scene()).conflicts, 12);
        }
    }

    void atALocalMinimumDsaAndMgmStallAndLearningBreaksOut() {
        const Scene minimum = position("1 6 2 5 7 4 8 3");
        for (const char* method : {"dsa", "mgm", "dsa delay=20", "mgm delay=20"})
            QCOMPARE(outcomeOf(finished(minimum, method, 1)), Outcome::Stalled);
        QCOMPARE(sample(minimum, "learning", 50, 100'000).solvedShare, 1);
    }

    void weightsOutlastAnEdit() {
        // Every move from here is worse or level, so the first move must wait for a round of learning.
        const Scene minimum = position("1 6 2 5 7 4 8 3");
        Run run(minimum, {methodOf("learning"), 1});
        while (run.counters()[Counter::Moves] == 0) run.advance(1);
        QVERIFY(run.step() >= 18);
        run.intervene({run.step(), minimum, run.setup().method, ""});
        run.advance(9);
        QCOMPARE(run.counters()[Counter::Moves], 2);
    }

    void learningSolvesQueensAndKnightsMoreOftenThanNegotiation() {
        const Scene scene = pieces("8", "queen=5,knight=5");
        QVERIFY(sample(scene, "learning", 20, 20'000).solvedShare >
                sample(scene, "negotiation", 20, 20'000).solvedShare);
    }

    void abtAndAwcSolve8And20() {
        for (const char* method : provers) {
            for (const int n : {8, 20})
                QVERIFY2(sample(queens(n), method, 10, 1'000'000).solvedShare == 1, method);
        }
    }

    void abtAndAwcProveThatThereIsNoSolution() {
        for (const char* method : provers) {
            for (std::uint64_t seed = 1; seed <= 5; ++seed) {
                QVERIFY2(outcomeOf(finished(queens(3), method, seed, 1'000'000)) == Outcome::Impossible,
                         method);
                QVERIFY2(
                    outcomeOf(finished(queens(8, "a1,b3"), method, seed, 1'000'000)) == Outcome::Impossible,
                    method);
            }
        }
    }

    void abtAndAwcFindTheOnlyCompletion() {
        for (const char* method : provers) {
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                QCOMPARE(squaresOf(finished(queens(8, "a1,b5"), method, seed, 1'000'000).best().scene),
                         "a1 b5 c8 d6 e3 f7 g2 h4");
            }
        }
    }
};

QUEENLAB_SUITE(DistributedTest)

}  // namespace queenlab::test

#include "distributed_test.moc"
