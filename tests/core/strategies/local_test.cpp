#include "core/model/edit.h"
#include "tests/support/naive.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class LocalTest : public QObject {
    Q_OBJECT

    static Scene textbook() { return position("4 3 2 5 4 3 2 3"); }

    /// The share of first steps from the textbook board that end on each number of conflicts.
    static std::map<std::int64_t, double> firstSteps(const std::string& method) {
        constexpr int seeds = 4000;
        std::map<std::int64_t, double> shares;
        for (std::uint64_t seed = 0; seed < seeds; ++seed)
            shares[finished(textbook(), method, seed, 1).search().score().conflicts] += 1.0 / seeds;
        return shares;
    }

    /// How many of the textbook board's 56 successors have each number of conflicts.
    static std::map<std::int64_t, int> successors() {
        std::map<std::int64_t, int> counts;
        for (const PieceId piece : textbook().pieces()) {
            for (int rank = 0; rank < 8; ++rank) {
                const Square to{static_cast<int>(piece), rank};
                if (to != textbook().squareOf(piece))
                    ++counts[naive::score(edited(textbook(), MovePiece{piece, to})).conflicts];
            }
        }
        return counts;
    }

private Q_SLOTS:
    void aSearchWithNoMoveLeftStopsAtOnce() {
        Scene boxedIn = position("a1 a2");
        for (const PieceId piece : boxedIn.pieces())
            boxedIn.setConstraint(piece, {.region = {{at("a1"), at("a2")}}});
        for (const char* method :
             {"tabu", "annealing", "min-conflicts", "most-conflicted", "hill-climbing", "beam"}) {
            for (const Scene& scene : {pieces("2", "king=4"), boxedIn}) {
                const Run run = finished(scene, method, 1, 1000);
                QVERIFY2(outcomeOf(run) == Outcome::Stalled && run.step() <= 1, method);
            }
        }
    }

    void annealingChartsTheMovesThatItMadeAndShowsThoseThatItRefused() {
        Run run(textbook(), {methodOf("annealing"), 1}, Audience::Present);
        std::vector<bool> moved;
        while (run.step() < 127) {
            const Position before = run.scene().position();
            run.advance(1, noDeadline, Attention::Steps);
            moved.push_back(run.scene().position() != before);
            const Narration& told = *run.search().narration();
            QCOMPARE(told.refused.has_value(), told.explanation.ends_with("refused."));
        }
        const auto chart = std::get<Series>(run.search().pictures().front().exhibits.back());
        QVERIFY(chart.lines.front().points.back() ==
                (CurvePoint{127, static_cast<double>(std::count(moved.end() - 100, moved.end(), true))}));
    }
    void hillClimbingSolves14PercentIn4Steps() {
        const Sample runs = sample(queens(8), "hill-climbing", 4000, 0);
        QUEENLAB_NEAR(runs.solvedShare, 0.14, 0.02);
        QCOMPARE(runs.steps, 4);
    }

    void sidewaysMovesLiftThatTo94Percent() {
        QUEENLAB_NEAR(sample(queens(8), "hill-climbing sideways=100", 2000, 0).solvedShare, 0.94, 0.02);
    }

    void theTextbookBoardHasEightBestSuccessorsWith12() {
        Run run(textbook(), {methodOf("hill-climbing"), 1}, Audience::Present);
        run.advance(1, noDeadline, Attention::Lines);
        const auto field = std::get<Field>(run.search().pictures().front().exhibits.front());
        std::set<Square> best;
        for (std::size_t i = 0; i < field.cells.size(); ++i) {
            if (field.cells[i].mark == Field::Mark::Best && field.cells[i].value == 12)
                best.insert(BoardSize{}.squareAt(i));
        }
        QCOMPARE(best.size(), 8U);
        QCOMPARE(successors().begin()->first, 12);
        QCOMPARE(successors().begin()->second, 8);

        std::set<Square> taken;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Scene after = finished(textbook(), "hill-climbing", seed, 1).scene();
            for (const PieceId piece : after.pieces()) {
                if (after.squareOf(piece) != textbook().squareOf(piece)) taken.insert(after.squareOf(piece));
            }
        }
        QVERIFY(taken == best);
    }

    void atALocalMinimumEveryKindSaysThatItIsStuck() {
        for (const char* pick : {"steepest", "first-choice", "stochastic"}) {
            for (const auto& [board, conflicts] : {std::pair{"1 6 2 5 7 4 8 3", 1}, {"1 2 4 3", 2}}) {
                const Run run = finished(position(board), std::string("hill-climbing pick=") + pick, 1);
                QVERIFY(run.ending() == (Ending{Outcome::Stalled, "no move improves"}));
                QCOMPARE(run.step(), 0);
                QCOMPARE(run.best().score.conflicts, conflicts);
            }
        }
    }

    void firstChoiceTakesAnyImprovingMoveAndStochasticFavoursTheSteep() {
        double moves = 0;
        double gains = 0;
        for (const auto& [conflicts, count] : successors()) {
            moves += conflicts < 17 ? count : 0;
            gains += static_cast<double>(std::max<std::int64_t>(0, 17 - conflicts) * count);
        }
        QUEENLAB_NEAR(firstSteps("hill-climbing pick=first-choice")[12], 8 / moves, 0.02);
        QUEENLAB_NEAR(firstSteps("hill-climbing pick=stochastic")[12], 8 * 5 / gains, 0.02);
    }

    void restartsAreCountedAndTakeAboutSevenTries() {
        double restarts = 0;
        for (std::uint64_t seed = 0; seed < 500; ++seed) {
            const Run run = finished(queens(8), "hill-climbing restarts=1000", seed);
            QCOMPARE(outcomeOf(run), Outcome::Solved);
            restarts += static_cast<double>(run.counters()[Counter::Restarts]) / 500;
        }
        QUEENLAB_NEAR(restarts, 0.86 / 0.14, 1);
        QCOMPARE(finished(queens(3), "hill-climbing restarts=5", 1).counters()[Counter::Restarts], 5);
    }

    void annealingSolvesAtLeast99PercentAt8And32() {
        for (const int n : {8, 32}) QVERIFY(sample(queens(n), "annealing", 200, 100'000).solvedShare >= 0.99);
    }

    void annealingTakesAWorseMoveWithTheBoltzmannChance() {
        QCOMPARE(successors().rbegin()->first, 18);
        const double drawn = successors()[18] / 56.0;
        QUEENLAB_NEAR(firstSteps("annealing temperature=2")[18], drawn * std::exp(-0.5), 0.015);
        QCOMPARE(firstSteps("annealing temperature=0.001")[18], 0);
    }

    void annealingReheatsWhenFrozen() {
        QVERIFY(finished(queens(3), "annealing", 1, 20'000).counters()[Counter::Restarts] > 0);
    }

    void tabuNeverGoesBackWithinItsTenureExceptToANewBest() {
        Run run(pieces("7x6", "queen=7"), {methodOf("tabu tenure=6"), 1, {.steps = 500}});
        run.advance(1);
        std::vector<Move> moves;
        for (Score best = run.best().score; run.advance(1, noDeadline, Attention::Steps) > 0;
             best = run.best().score) {
            const Move move = run.search().narration()->moves.at(0);
            for (std::size_t ago = 1; ago <= std::min<std::size_t>(6, moves.size()); ++ago) {
                QVERIFY(moves[moves.size() - ago].from != move.to || run.search().score() < best);
            }
            moves.push_back(move);
        }
        QCOMPARE(moves.size(), 500U);
    }

    void tabuLeavesALocalMinimum() {
        QCOMPARE(sample(position("1 6 2 5 7 4 8 3"), "tabu", 50, 1000).solvedShare, 1);
    }

    void aBeamOfOneMakesTheSteepestMove() { QUEENLAB_NEAR(firstSteps("beam width=1")[12], 1, 1e-9); }

    void aStochasticBeamMakesEachExtraConflictTenTimesLessLikely() {
        double total = 0;
        for (const auto& [conflicts, count] : successors()) total += count * std::pow(10, 12 - conflicts);
        QUEENLAB_NEAR(firstSteps("beam width=1 stochastic=true")[12], 8 / total, 0.02);
    }

    void theBeamHoldsDistinctBoardsWithTrueScores() {
        Run run(pieces("5", "queen=6"), {methodOf("beam width=20"), 1}, Audience::Present);
        run.advance(10);
        const auto gallery = std::get<Gallery>(run.search().pictures().front().exhibits.front());
        std::set<QString> boards;
        for (const Gallery::Card& card : gallery.cards) {
            Scene scene = gallery.scene;
            scene.setPosition(card.position);
            boards.insert(squaresOf(scene));
            QCOMPARE(std::stoi(card.score), naive::score(scene).conflicts);
        }
        QCOMPARE(boards.size(), 20U);
    }
};

QUEENLAB_SUITE(LocalTest)

}  // namespace queenlab::test

#include "local_test.moc"
