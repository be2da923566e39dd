#include <numeric>

#include "core/model/edit.h"
#include "core/strategies/population/genome.h"
#include "tests/support/naive.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class GeneticTest : public QObject {
    Q_OBJECT

    using Genes = genetic::Genes;
    using Selection = genetic::Selection;

    static Genes genes(std::string_view digits) {
        Genes all;
        for (const char digit : digits) all.push_back(digit - '1');
        return all;
    }

    static std::int64_t fitnessOf(std::string_view digits) {
        Context run({.scene = queens(8), .method = methodOf("genetic"), .rng = Rng(1)}, Audience::Absent);
        genetic::Genome genome(run);
        genetic::Individual individual{genes(digits)};
        Fiber<>(genome.prepare()).resume();
        Fiber<>(genome.evaluate(individual)).resume();
        return individual.fitness;
    }

    static std::vector<double> pickedShares(Selection selection, const std::vector<std::int64_t>& fitness) {
        constexpr int picks = 40'000;
        Rng rng(1);
        genetic::Selector selector(selection, fitness, 10, 2, rng);
        std::vector<double> shares(fitness.size());
        for (int i = 0; i < picks; ++i) shares[selector.pick()] += 1.0 / picks;
        return shares;
    }

    static Gallery populationOf(const Run& run) {
        const Pictures pictures = run.search().pictures();
        return std::get<Gallery>(
            std::ranges::find(pictures, "Population", &Picture::title)->exhibits.front());
    }

    static std::set<std::vector<Square>> positionsIn(const Gallery& gallery) {
        std::set<std::vector<Square>> positions;
        for (const Gallery::Card& card : gallery.cards) positions.insert(*card.position);
        return positions;
    }

private Q_SLOTS:
    void fitnessCountsThePairsThatDoNotAttack() {
        for (const auto& [digits, fitness] : {std::pair{"24748552", 24},
                                              {"32752411", 23},
                                              {"24415124", 20},
                                              {"32543213", 11},
                                              {"15863724", 28},
                                              {"11111111", 0},
                                              {"12345678", 0}}) {
            QCOMPARE(fitnessOf(digits), fitness);
        }
    }

    void onePointCrossoverSwapsTheTails() {
        const auto cut = genetic::Exchange::between(3, 8, 8);
        QCOMPARE(crossed(genes("36183472"), genes("51782633"), cut), genes("36182633"));
        QCOMPARE(crossed(genes("51782633"), genes("36183472"), cut), genes("51783472"));
    }

    void theCutFallsBetweenGenesAndNeverOutside() {
        Rng rng(1);
        std::set<std::size_t> cuts;
        for (int i = 0; i < 200; ++i)
            cuts.insert(genetic::Exchange::drawn(genetic::Crossover::OnePoint, 8, rng).cuts.at(0));
        QVERIFY(cuts == (std::set<std::size_t>{1, 2, 3, 4, 5, 6, 7}));
    }

    void pmxKeepsAPermutation() {
        // 4 5 6 7 comes in for 8 2 6 5, so the 7 outside becomes 5 and then 2, and the 4 becomes 8.
        QCOMPARE(partiallyMapped(genes("937826514"), genes("123456789"), genetic::Exchange::between(3, 7, 9)),
                 genes("932456718"));
        Rng rng(1);
        for (int round = 0; round < 300; ++round) {
            Genes one = genes("123456789");
            Genes other = one;
            rng.shuffle(one);
            rng.shuffle(other);
            QVERIFY(std::ranges::is_permutation(
                partiallyMapped(one, other, genetic::Exchange::drawn(genetic::Crossover::Pmx, 9, rng)), one));
        }
    }

    void theWheelHasTheTextbooksShares() {
        Rng rng(1);
        const std::vector expected{0.31, 0.29, 0.26, 0.14};
        for (const Selection selection : {Selection::Roulette, Selection::Sus}) {
            for (std::size_t i = 0; i < 4; ++i) {
                QUEENLAB_NEAR(genetic::Selector(selection, {24, 23, 20, 11}, 2, 2, rng).shares()[i],
                              expected[i], 0.005);
                QUEENLAB_NEAR(pickedShares(selection, {24, 23, 20, 11})[i], expected[i], 0.012);
            }
        }
    }

    void aTournamentOfTwoPicksByRank() {
        Rng rng(1);
        const std::vector sixteenths{7, 5, 3, 1};
        for (std::size_t i = 0; i < 4; ++i) {
            QUEENLAB_NEAR(pickedShares(Selection::Tournament, {24, 23, 20, 11})[i], sixteenths[i] / 16.0,
                          0.01);
            QUEENLAB_NEAR(genetic::Selector(Selection::Tournament, {24, 23, 20, 11}, 2, 2, rng).shares()[i],
                          sixteenths[i] / 16.0, 1e-9);
        }
    }

    void susGivesEachItsDueInOneSpin() {
        Rng rng(1);
        genetic::Selector selector(Selection::Sus, {5, 3, 0, 2}, 10, 2, rng);
        std::vector<int> picks(4);
        for (int i = 0; i < 10; ++i) ++picks[selector.pick()];
        QCOMPARE(picks, (std::vector{5, 3, 0, 2}));
    }

    void aPopulationWhoseFitnessIsAllZeroStillBreeds() {
        for (const Selection selection : {Selection::Roulette, Selection::Tournament, Selection::Sus}) {
            for (const double share : pickedShares(selection, {0, 0, 0, 0})) QUEENLAB_NEAR(share, 0.25, 0.01);
        }
        // On one rank every position has fitness 0.
        for (const char* selection : {"roulette", "tournament", "sus"}) {
            const Run run = finished(pieces("5x1", "queen=5"),
                                     std::string("genetic parents=distinct selection=") + selection, 1, 5);
            QCOMPARE(run.counters()[Counter::Generations], 5);
        }
    }

    void distinctParentsDifferEvenWhenOneHoldsTheWholeWheel() {
        Rng rng(1);
        genetic::Selector selector(Selection::Roulette, {0, 9, 0}, 2, 2, rng);
        for (int i = 0; i < 20; ++i) QVERIFY(selector.pickOtherThan(selector.pick()) != 1);
    }

    void eachMutationHitsAsOftenAsItsRuleSays() {
        const auto meanHits = [](genetic::Mutation mutation) {
            Rng rng(1);
            double hits = 0;
            for (int i = 0; i < 20'000; ++i) {
                Genes changed = genes("12345678");
                mutate(changed, mutation, 0.1, rng,
                       [](std::size_t gene) { return static_cast<genetic::Gene>((gene + 1) % 8); });
                for (std::size_t gene = 0; gene < 8; ++gene)
                    hits += std::cmp_not_equal(changed[gene], gene) ? 1 : 0;
                if (mutation == genetic::Mutation::Swap &&
                    !std::ranges::is_permutation(changed, genes("12345678")))
                    return -1.0;
            }
            return hits / 20'000;
        };
        QUEENLAB_NEAR(meanHits(genetic::Mutation::EachGene), 0.8, 0.02);
        QUEENLAB_NEAR(meanHits(genetic::Mutation::FirstGene), 1 - std::pow(0.9, 8), 0.02);
        QUEENLAB_NEAR(meanHits(genetic::Mutation::OneGene), 0.1, 0.01);
        QUEENLAB_NEAR(meanHits(genetic::Mutation::Swap), 0.2, 0.02);
    }

    void twoChildrenSolve92PercentInAbout250Generations() {
        QUEENLAB_SLOW_FIGURE();
        const Sample runs = sample(queens(8), "genetic", 150, 2000);
        QUEENLAB_NEAR(runs.solvedShare, 0.92, 0.05);
        QUEENLAB_NEAR(runs.steps, 250, 70);
    }

    void oneChildSolves96PercentAndTakesAbout215GenerationsOnceItHasToBreed() {
        QUEENLAB_SLOW_FIGURE();
        constexpr int seeds = 200;
        std::vector<Step> bred;
        int atOnce = 0;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            const Run run = finished(queens(8), "genetic preset=one-child", seed, 2000);
            if (outcomeOf(run) == Outcome::Solved && run.step() > 0) bred.push_back(run.step());
            atOnce += run.step() == 0 ? 1 : 0;
        }
        std::ranges::sort(bred);
        QUEENLAB_NEAR((static_cast<double>(bred.size()) + atOnce) / seeds, 0.96, 0.035);
        QUEENLAB_NEAR(bred[bred.size() / 2], 215, 60);
        // 92 of the 8! permutations are solutions, and the first generation has 100 of them.
        QUEENLAB_NEAR(static_cast<double>(atOnce) / seeds, 1 - std::pow(1 - (92.0 / 40'320), 100), 0.07);
    }

    void theTunedPresetSolves64AndScenesWithPinsOrKnights() {
        QCOMPARE(sample(queens(64), "genetic preset=tuned", 3, 20'000).solvedShare, 1);
        QCOMPARE(sample(queens(20, "b4,d5"), "genetic preset=tuned", 5, 20'000).solvedShare, 1);
        QCOMPARE(sample(pieces("8", "queen=4,knight=4"), "genetic preset=tuned", 5, 20'000).solvedShare, 1);
    }

    void theBoardsOwnPositionJoinsTheFirstGeneration() {
        Run run(position("4 3 2 5 4 3 2 3"), {methodOf("genetic"), 1}, Audience::Present);
        run.advance(1);
        QVERIFY(positionsIn(populationOf(run)).contains(*position("4 3 2 5 4 3 2 3").position()));
    }

    void withAnEliteTheFittestNeverGetsWorse() {
        Run run(queens(16), {methodOf("genetic elite=1 mutation-rate=0.3 population=10"), 1, {.steps = 100}});
        while (run.advance(1) > 0) QCOMPARE(run.search().score(), run.best().score);
    }

    void thePopulationOutlastsAnEditAndTakesOnItsPin() {
        Run run(queens(12), {methodOf("genetic"), 1}, Audience::Present);
        run.advance(6);
        std::set<std::vector<Square>> expected;
        const Square pin = run.scene().squareOf(PieceId{3});
        for (std::vector<Square> each : positionsIn(populationOf(run))) {
            each[3] = pin;
            expected.insert(each);
        }
        run.intervene({run.step(), edited(run.scene(), PinPiece{PieceId{3}}), run.setup().method, ""});
        run.advance(1);
        const auto after = positionsIn(populationOf(run));
        QVERIFY(after.size() > 50 && std::ranges::includes(expected, after));
    }

    void parametersThatDoNotGoTogetherAreRefused() {
        QUEENLAB_REFUSED(methodOf("genetic crossover=pmx"), "needs start=permutation");
        QUEENLAB_REFUSED(methodOf("genetic population=5 elite=5"), "less than population");
        QUEENLAB_REFUSED(methodOf("genetic population=1"), "from 2");
        QUEENLAB_REFUSED(methodOf("genetic mutation-rate=1.5"), "from 0 to 1");
        QUEENLAB_REFUSED(methodOf("genetic preset=best"), "two-children, one-child, tuned and textbook");
    }
};

QUEENLAB_SUITE(GeneticTest)

}  // namespace queenlab::test

#include "genetic_test.moc"
