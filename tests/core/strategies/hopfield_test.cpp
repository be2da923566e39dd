#include "core/model/edit.h"
#include "core/strategies/neural/net.h"
#include "tests/support/naive.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class HopfieldTest : public QObject {
    Q_OBJECT

    static int naiveInhibition(const Scene& scene, const hopfield::Net& net, std::size_t index) {
        Scene two = pinsOnly(scene);
        const PieceId own = two.add({net.kindOf(net[index].layer), net[index].square});
        int found = 0;
        for (const auto& [one, other] : naive::pairs(two)) found += other == own ? 1 : 0;
        for (std::size_t i = 0; i < net.size(); ++i) {
            if (i == index || !net.isOn(net[i])) continue;
            const PieceId added = two.add({net.kindOf(net[i].layer), net[i].square});
            found += net[i].square == net[index].square || naive::attacks(two, own, added) ||
                             naive::attacks(two, added, own)
                         ? 1
                         : 0;
        }
        return found;
    }

private Q_SLOTS:
    void theClassicNetSolves13PercentInAbout6Sweeps() {
        const Sample runs = sample(queens(8), "hopfield preset=classic", 3000, 0);
        QUEENLAB_NEAR(runs.solvedShare, 0.13, 0.025);
        QUEENLAB_NEAR(runs.steps, 6, 1);
    }

    void theRestSettleSoonAndSayWhatIsWrong() {
        int stalls = 0;
        int withConflicts = 0;
        int late = 0;
        for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
            const Run run = finished(queens(8), "hopfield preset=classic", seed);
            if (outcomeOf(run) == Outcome::Solved) continue;
            QCOMPARE(outcomeOf(run), Outcome::Stalled);
            const QString reason = QString::fromStdString(run.ending().value_or(Ending{}).reason);
            ++stalls;
            late += run.counters()[Counter::Sweeps] > 25 ? 1 : 0;
            withConflicts += reason.contains("conflict") ? 1 : 0;
            if (!reason.contains("conflict"))
                QCOMPARE(reason,
                         QString("stable with %1 of 8 queens").arg(8 - naive::score(run.scene()).unplaced));
        }
        QUEENLAB_NEAR(static_cast<double>(withConflicts) / stalls, 0.75, 0.08);
        QVERIFY(late < 10);
    }

    void theNoisyNetAlwaysSolves() {
        const Sample eight = sample(queens(8), "hopfield", 500, 20'000);
        QCOMPARE(eight.solvedShare, 1);
        QUEENLAB_NEAR(eight.steps, 38, 8);
        for (const int n : {16, 32}) QCOMPARE(sample(queens(n), "hopfield", 20, 20'000).solvedShare, 1);
    }

    void atTemperatureZeroTheEnergyNeverRises() {
        Run run(pieces("7", "queen=4,knight=3,pawn=2", "c3"),
                {methodOf("hopfield temperature=0"), 1, {.steps = 30}}, Audience::Present);
        run.advance();
        const auto energy =
            std::get<Series>(run.search().pictures().back().exhibits.front()).lines.front().points;
        QVERIFY(energy.size() > 2 && energy.front().y > energy.back().y);
        QVERIFY(std::ranges::is_sorted(energy, std::greater(), &CurvePoint::y));
    }

    void inhibitionAgreesWithAllPairsOnMixedScenes() {
        Rng rng(1);
        for (int round = 0; round < 60; ++round) {
            const Scene scene = randomScene(rng, {5, 4}, 4, true);
            Context run({.scene = scene, .method = methodOf("hopfield"), .rng = Rng(1)}, Audience::Absent);
            hopfield::Net net(run);
            QCOMPARE(Fiber<>(net.grow()).resume().kind, Pause::Kind::Done);
            for (int update = 0; update < 40 && net.size() > 0; ++update) {
                const std::size_t index = rng.below(net.size());
                QCOMPARE(net.inhibition(net[index]), naiveInhibition(scene, net, index));
                net.set(net[index], rng.chance(0.7), net.inhibition(net[index]));
            }
        }
    }

    void theNetGoesOnFromWhereTheUserLeftThePieces() {
        Run run(queens(12), {methodOf("hopfield"), 1});
        run.advance(6);
        const Scene changed = edited(run.scene(), MovePiece{pieceNumber(11), at("a1")});
        run.intervene({run.step(), changed, run.setup().method, ""});
        run.advance(1);
        QCOMPARE(run.scene().squareOf(pieceNumber(11)), at("a1"));
        for (const PieceId piece : changed.pieces()) {
            if (changed.isPlaced(piece)) QCOMPARE(run.scene().squareOf(piece), changed.squareOf(piece));
        }
    }
};

QUEENLAB_SUITE(HopfieldTest)

}  // namespace queenlab::test

#include "hopfield_test.moc"
