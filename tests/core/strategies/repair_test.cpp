/// The agents and the two repair strategies, against figures from independent programs.
#include "tests/support/naive.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class RepairTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void negotiationTakesAbout17Moves() {
        const Sample runs = sample(queens(8), "negotiation", 1000, 20'000);
        QCOMPARE(runs.solvedShare, 1);
        QUEENLAB_NEAR(runs.moves, 17, 2);
    }

    void randomMovesTakeAbout146() {
        QUEENLAB_NEAR(sample(queens(8), "random-moves", 1000, 20'000).moves, 146, 18);
    }

    void mostOfTheGainComesFromTheChoiceOfSquare() {
        QUEENLAB_SLOW_FIGURE();
        QUEENLAB_NEAR(sample(queens(8), "random-moves squares=least-conflict patience=0", 500, 5000).moves,
                      15, 2);
        QUEENLAB_NEAR(sample(queens(8), "negotiation squares=safe-or-any patience=0", 1500, 20'000).moves,
                      360, 60);
        QVERIFY(sample(queens(8), "random-moves squares=any patience=0", 5, 20'000).solvedShare < 0.3);
    }

    void twoPinsEndInOneOfTheirTwoCompletions() {
        for (const char* method : {"negotiation", "random-moves", "min-conflicts"}) {
            std::set<QString> found;
            for (std::uint64_t seed = 1; seed <= 40; ++seed)
                found.insert(squaresOf(finished(queens(8, "b4,d5"), method, seed, 1'000'000).best().scene));
            QVERIFY(found == (std::set<QString>{"a6 b4 c1 d5 e8 f2 g7 h3", "a7 b4 c2 d5 e8 f1 g3 h6"}));
        }
    }

    void withoutPatienceNegotiationCanTrapItself() {
        QVERIFY(sample(queens(8, "b4,d5"), "negotiation patience=0", 100, 5000).solvedShare < 0.95);
    }

    void nineQueensEndAtTwoConflicts() {
        for (const char* method : {"negotiation", "most-conflicted", "min-conflicts"}) {
            const Run run = finished(pieces("8", "queen=9"), method, 1, 20'000);
            QCOMPARE(outcomeOf(run), Outcome::Limit);
            QCOMPARE(naive::score(run.best().scene), (Score{0, 2}));
        }
    }

    void queensAndKnightsKeepTheirClassesAndGetATrueCount() {
        const Run run = finished(pieces("8", "queen=5,knight=5"), "negotiation", 1, 5000);
        QCOMPARE(squaresOf(run.best().scene, "queen").split(' ').size(), 5);
        QCOMPARE(squaresOf(run.best().scene, "knight").split(' ').size(), 5);
        QCOMPARE(run.best().score, naive::score(run.best().scene));
    }

    void mostConflictedAlwaysSolvesFourQueensAndUsuallyEight() {
        const Sample four = sample(queens(4), "most-conflicted", 500, 1000);
        QCOMPARE(four.solvedShare, 1);
        QUEENLAB_NEAR(four.steps, 5, 1);
        QUEENLAB_NEAR(sample(queens(8), "most-conflicted", 1000, 1000).solvedShare, 0.92, 0.03);
    }

    void minConflictsWithoutNoiseSolves93Percent() {
        QUEENLAB_NEAR(sample(queens(8), "min-conflicts noise=0", 1000, 1000).solvedShare, 0.93, 0.03);
    }

    void randomTiesGetMinConflictsOutOfItsLoop() {
        QVERIFY(sample(position("2 3 1 4"), "min-conflicts noise=0", 100, 1000).solvedShare > 0.9);
    }

    void aGreedyStartLeavesAboutFiftyMovesAtAnySize() {
        for (const int n : {100, 1000, 10'000}) {
            const Sample runs = sample(queens(n), "min-conflicts start=greedy noise=0", 61, 5000);
            QCOMPARE(runs.solvedShare, 1);
            QUEENLAB_NEAR(runs.moves, 50, 25);
        }
    }

    void aFewQueensOnAVastBoardNeedNoScanOfIt() {
        Scene scene({1'000'000, 1'000'000});
        for (int rank = 0; rank < 5; ++rank) scene.add({queenClass, {0, rank}});
        QCOMPARE(outcomeOf(finished(scene, "negotiation", 1, 100)), Outcome::Solved);
    }
};

QUEENLAB_SUITE(RepairTest)

}  // namespace queenlab::test

#include "repair_test.moc"
