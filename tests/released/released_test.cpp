/// Programs written against a release keep working.
#include "core/playback/player.h"
#include "tests/released/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class ReleasedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDriverGivesWhatItGaveThen() {
        const std::atomic<bool> cancelled = false;
        Budget budget({}, cancelled);
        QCOMPARE(drive(budget), 35);
    }

    void theStrategySolvesExplainsAndDraws() {
        const StrategyInfo walk = random_walk::info();
        Player player(position("1 1 1 1"), {Method::of(walk), 1});
        QCOMPARE(player.forward(1, noDeadline), 1);
        QVERIFY(player.frame().account->explanation.find("moves to") != std::string::npos);
        QCOMPARE(player.frame().account->line, 1);
        QCOMPARE(player.frame().plates.at(0).title, "Moves");

        player.forward(100'000, noDeadline);
        QCOMPARE(outcomeOf(player.run()), Outcome::Solved);
        QVERIFY((QStringList{"a2 b4 c1 d3", "a3 b1 c4 d2"}.contains(squaresOf(player.run().scene()))));
    }
};

QUEENLAB_SUITE(ReleasedTest)

}  // namespace queenlab::test

#include "released_test.moc"
