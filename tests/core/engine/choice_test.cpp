/// The engine knows each choice of a strategy, with its candidates.
#include "core/playback/player.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class ChoiceTest : public QObject {
    Q_OBJECT

    static std::vector<Choice> choicesOf(const Scene& scene, const std::string& method, int lines) {
        Player player(scene, {methodOf(method), 1});
        std::vector<Choice> all;
        for (int line = 0; line < lines && !player.atEnd(); ++line) {
            player.forwardLine(noDeadline);
            if (const auto told = player.frame().account)
                all.insert(all.end(), told->choices.begin(), told->choices.end());
        }
        return all;
    }

private Q_SLOTS:
    /// Russell and Norvig's figure 4.3: 56 successors, of which eight have h = 12.
    void hillClimbingChoosesAmongTheBooksEight() {
        const Choice choice = choicesOf(position("4 3 2 5 4 3 2 3"), "hill-climbing", 2).at(0);
        QCOMPARE(choice.subject, Choice::Of::Move);
        QCOMPARE(choice.candidates.size(), 56U);
        QCOMPARE(std::ranges::count_if(choice.candidates, &Candidate::eligible), 8);
        QCOMPARE(choice.candidates.at(choice.taken).score, 12 - 17);
    }

    void whatIsTakenWasEligible_data() {
        QTest::addColumn<int>("subject");
        const auto row = [](const char* method, Choice::Of subject) {
            QTest::newRow(method) << static_cast<int>(subject);
        };
        row("min-conflicts", Choice::Of::Piece);
        row("min-conflicts noise=0.5", Choice::Of::Square);
        row("most-conflicted", Choice::Of::Piece);
        row("hill-climbing pick=stochastic", Choice::Of::Move);
        row("annealing", Choice::Of::Move);
        row("tabu", Choice::Of::Move);
        row("dsa", Choice::Of::Square);
        row("backtracking", Choice::Of::Square);
        row("backtracking order=mrv values=lcv", Choice::Of::Piece);
        row("backtracking inference=ac3", Choice::Of::Arc);
    }

    void whatIsTakenWasEligible() {
        QFETCH(const int, subject);
        const std::vector<Choice> all = choicesOf(position("4 3 2 5 4 3 2 3"), QTest::currentDataTag(), 80);
        QVERIFY(std::ranges::count(all, static_cast<Choice::Of>(subject), &Choice::subject) > 0);
        for (const Choice& choice : all) QVERIFY(choice.candidates.at(choice.taken).eligible);
    }
};

QUEENLAB_SUITE(ChoiceTest)

}  // namespace queenlab::test

#include "choice_test.moc"
