/// Expected values are from SciPy 1.10.1's mannwhitneyu and linregress, or were worked by hand.
#include <numeric>

#include "core/lab/convergence.h"
#include "core/lab/inference.h"
#include "core/model/rng.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class InferenceTest : public QObject {
    Q_OBJECT

    /// A negative value is a run that stalled after that many steps.
    static queenlab::Sample sampleOf(const std::vector<std::int64_t>& steps) {
        queenlab::Sample sample;
        for (const std::int64_t each : steps)
            sample.add({0, each < 0 ? Outcome::Stalled : Outcome::Solved, 0, {std::abs(each)}});
        return sample;
    }

    static RankTest tested(const std::vector<std::int64_t>& a, const std::vector<std::int64_t>& b) {
        return rankTest(sampleOf(a), sampleOf(b), Measure::Steps);
    }

private Q_SLOTS:
    void theRankTestAgreesWithSciPy() {
        const RankTest plain = tested({19, 22, 16, 29, 24}, {20, 11, 17, 12});
        QCOMPARE(plain.u, 17.0);
        QCOMPARE(plain.a12, 0.85);
        QCOMPARE(plain.p, 0.11134688653314041);

        const RankTest tied = tested({1, 2, 2, 3, 3, 3, 7, -1, -50}, {2, 3, 5, 5, 8, 9, -2, -3, -4, -5});
        QCOMPARE(tied.u, 25.5);
        QCOMPARE(tied.p, 0.11262007672605705);

        std::vector<std::int64_t> low(60);
        std::vector<std::int64_t> high(60);
        std::iota(low.begin(), low.end(), 1);
        std::iota(high.begin(), high.end(), 41);
        QUEENLAB_NEAR(tested(low, high).p / 4.639580007157043e-17, 1, 1e-9);
    }

    void runsThatAllTieShowNoDifference() {
        const RankTest test = tested({-1, -2, -3}, {-70, -80});
        QVERIFY(test.u == 3 && test.p == 1 && test.a12 == 0.5);
    }

    void uIsTheCountOfPairs() {
        Rng rng(17);
        std::array<std::vector<std::int64_t>, 2> sides;
        for (std::size_t i = 0; i < 900; ++i)
            sides[i % 2].push_back(static_cast<std::int64_t>(rng.fraction() * 300) - 40);
        const auto rank = [](std::int64_t steps) { return steps < 0 ? 1000 : steps; };
        double pairs = 0;
        for (const std::int64_t a : sides[0]) {
            for (const std::int64_t b : sides[1])
                pairs += (rank(a) > rank(b) ? 0.5 : 0) + (rank(a) >= rank(b) ? 0.5 : 0);
        }
        QCOMPARE(tested(sides[0], sides[1]).u, pairs);
    }

    void holmsCorrectionNeverFallsOrPassesOne() {
        const std::vector<double> corrected = holmCorrected({0.04, 0.005, 0.03, 0.7, 0.6});
        const std::array expected{0.12, 0.025, 0.12, 1.0, 1.0};
        for (std::size_t i = 0; i < expected.size(); ++i) QCOMPARE(corrected[i], expected[i]);
    }

    void growthAgreesWithSciPy() {
        const std::vector<CurvePoint> points{{8, 100}, {16, 450}, {32, 1500}, {64, 7000}};
        const Growth growth = fitGrowth(points).value_or(Growth{});
        QUEENLAB_NEAR(growth.exponent, 2.012481464500111, 1e-9);
        QUEENLAB_NEAR(growth.low, 1.730797758016446, 1e-9);
        QUEENLAB_NEAR(growth.high, 2.294165170983776, 1e-9);
        QVERIFY(!fitGrowth(std::span(points).first(2)));
    }

    void aRunThatHasEndedKeepsItsBest() {
        Convergence convergence;
        using Way = std::vector<std::pair<int, int>>;
        for (const Way& way :
             {Way{{0, 8}, {5, 0}}, Way{{0, 6}, {11, 5}, {13, 4}, {900, 0}}, Way{{0, 9}, {101, 2}}}) {
            Descent descent;
            for (const auto& [evaluations, best] : way) descent.add(evaluations, best);
            convergence.add(descent);
        }
        QStringList points;
        for (const auto [evaluations, low, median, high] : convergence.curve())
            points << QString("%1: %2 %3 %4").arg(evaluations).arg(low).arg(median).arg(high);
        QCOMPARE(points,
                 QStringList({"0: 7 8 8.5", "5: 3 6 7.5", "13: 2 4 6.5", "130: 1 2 3", "1000: 0 0 1"}));
        QUEENLAB_REFUSED(Convergence({{0, {{3, 1}}}, {5, {{2, -1}, {1, 1}}}}), "more runs leave");
    }
};

QUEENLAB_SUITE(InferenceTest)

}  // namespace queenlab::test

#include "inference_test.moc"
