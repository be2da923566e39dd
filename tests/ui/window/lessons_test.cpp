/// Plays each built-in lesson as its notes say, and checks what they claim.
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>

#include "core/io/files.h"
#include "tests/support/naive.h"
#include "tests/support/suite.h"
#include "tests/ui/window/lecturer.h"
#include "ui/lab/experiment_window.h"
#include "ui/lab/race_window.h"
#include "ui/look/notes_view.h"
#include "ui/setup/lua_editor.h"

namespace queenlab::test {

class LessonsTest : public QObject {
    Q_OBJECT

    /// Whether the lesson opens, with these claims in its notes.
    static bool opens(Lecturer& she, const QString& title, const QStringList& claims) {
        she.menu("Lessons", title);
        QCoreApplication::processEvents();
        const QString notes = she.control<NotesView>("Notes")->toPlainText();
        return she.settle() && notes.startsWith(title) &&
               std::ranges::all_of(claims, [&](const QString& claim) { return notes.contains(claim); });
    }

    static bool runsTo(Lecturer& she, const QString& status) {
        she.board()->setFocus();
        she.fullSpeed();
        she.key(Qt::Key_Space);
        return she.settle() && she.status().startsWith(status);
    }

    static bool answers(Lecturer& she, const QString& question, const QString& words) {
        she.showTab("Answers");
        she.click(question);
        return she.until([&] { return she.words("answer").contains(words); });
    }

    static std::vector<CellDigest> results(Lecturer& she) {
        const ExperimentRunner& runner = she.turnTo<ExperimentWindow>().runner();
        she.click("Run");
        return she.until([&] { return !runner.isRunning(); }) ? runner.digests() : std::vector<CellDigest>();
    }

    static double median(const CellDigest& cell, Measure measure) {
        return cell.spreads[indexOf(measure)].median.value;
    }

private Q_SLOTS:
    void everyLessonHasAQuestionAndNothingThatIsNotUnderstood() {
        const QFileInfoList files = QDir(":/resources/lessons").entryInfoList();
        QCOMPARE(files.size(), 14);
        for (const QFileInfo& file : files) {
            Warnings warnings;
            const StoredDocument lesson = openScene(file.filePath().toStdString(), std::nullopt, warnings);
            QVERIFY2(warnings.empty() && lesson.notes.find("?*") != std::string::npos,
                     qPrintable(file.fileName()));
        }
    }

    void thePuzzle() {
        Lecturer she;
        QVERIFY(opens(she, "The puzzle", {"92, and 12"}));
        QCOMPARE(she.board()->overlay(), Overlay::Attacked);
        QVERIFY(answers(she, "Count solutions", "92 solutions, 12 distinct"));
        for (const char* square : {"a1", "b5", "c8", "d6", "e3", "f7", "g2", "h4"}) she.clickSquare(square);
        QVERIFY(she.settle() && she.status().startsWith("Solved") && she.scene().pieceCount() == 8);
    }

    void agentsNegotiate() {
        Lecturer she;
        QVERIFY(opens(she, "Agents negotiate", {"10 moves"}));
        QVERIFY(runsTo(she, "Solved in 10 moves"));
        she.menu("Lab", "Race…");
        const RaceController& race = she.turnTo<RaceWindow>().race();
        she.control<QSlider>("Speed")->setValue(99);
        she.click("Run");
        QVERIFY(she.until([&] { return race.frame().over; }));
        QCOMPARE(race.frame().lanes.at(0).steps, she.frame().step);
        QVERIFY(race.frame().lanes.at(1).steps > she.frame().step);
    }

    void doesNegotiationPay() {
        Lecturer she;
        QVERIFY(
            opens(she, "Does negotiation pay?", {"about 150 against 15", "both take about 15", "11,419"}));
        QCOMPARE(results(she).at(1).outcomes[indexOf(Outcome::Solved)], 7);
        she.type("Seeds", "1-1000");
        std::vector<CellDigest> cells = results(she);
        QUEENLAB_NEAR(median(cells.at(0), Measure::Moves), 150, 10);
        QUEENLAB_NEAR(median(cells.at(1), Measure::Moves), 15, 2);
        she.type("Seeds", "1-150");
        she.chooseFromMenu("Add", "squares");
        she.type("Steps a run", "2000");
        cells = results(she);
        for (const std::size_t cell : {2U, 5U}) QUEENLAB_NEAR(median(cells.at(cell), Measure::Moves), 15, 3);
    }

    void interfere() {
        Lecturer she;
        QVERIFY(opens(she, "Interfere", {"exactly 2 completions"}));
        QVERIFY(answers(she, "Count solutions", "2 solutions"));
        she.board()->setFocus();
        she.key(Qt::Key_PageDown, {}, 4);  // The first places the queens.
        QVERIFY(she.settle());
        she.drag(nameOf(she.scene().squareOf(PieceId{2})), "b8");
        QVERIFY(runsTo(she, "Solved"));
        QCOMPARE(she.frame().edits.at(0).step, 3);
        QVERIFY(squaresOf(she.scene()).contains("b4") && squaresOf(she.scene()).contains("d5"));
    }

    void nineQueens() {
        Lecturer she;
        QVERIFY(opens(she, "Nine queens", {"After 5 s", "2 is the least"}));
        QVERIFY(runsTo(she, "The time limit of 5 s was reached: showing the best position"));
        QVERIFY(naive::score(she.scene()).conflicts >= 2);
        QVERIFY(answers(she, "Fewest conflicts", "2 conflicts is the least"));
    }

    void aNewPiece() {
        Lecturer she;
        QVERIFY(opens(she, "A new piece", {"4 ways"}));
        she.pickClass("queen");
        she.click("New class");
        she.type("Class name", "amazon");
        she.clickAttack({2, 1});
        she.click("Amazon");
        for (char file = 'a'; file <= 'j'; ++file) she.clickSquare(std::string{file, '5'});
        QVERIFY(runsTo(she, "Solved"));
        QVERIFY(answers(she, "Count solutions", "4 solutions"));
    }

    void gettingStuck() {
        Lecturer she;
        QVERIFY(opens(she, "Getting stuck",
                      {"17 conflicts", "eight best moves leave 12", "five moves it is stuck at 1",
                       "14% to about 94%"}));
        QCOMPARE(naive::score(she.scene()).conflicts, 17);
        std::map<std::int64_t, int> successors;
        for (const PieceId piece : she.scene().pieces()) {
            Scene next = she.scene();
            for (int rank = 0; rank < 8; ++rank) {
                next.put(piece, {next.squareOf(piece).file, rank});
                ++successors[naive::score(next).conflicts];
            }
        }
        QVERIFY(successors.begin()->first == 12 && successors.begin()->second == 8);
        she.key(Qt::Key_PageDown, {}, 6);
        QVERIFY2(she.settle() && she.status().startsWith("Stuck at 1 conflict"), qPrintable(she.status()));
        she.menu("Lab", "Experiment…");
        const std::vector<CellDigest> cells = results(she);
        QUEENLAB_NEAR(cells.at(0).success.value, 0.14, 0.02);
        QUEENLAB_NEAR(cells.at(4).success.value, 0.94, 0.02);
    }

    void fourQueens() {
        Lecturer she;
        QVERIFY(opens(she, "Four queens", {"ends in a solution"}));
        QCOMPARE(sample(she.scene(), "most-conflicted", 300, 10'000).solvedShare, 1);
        QVERIFY(runsTo(she, "Solved"));
    }

    void oneGeneration() {
        Lecturer she;
        QVERIFY(opens(she, "One generation", {"100, 500 and 1,000", "fewer generations"}));
        she.key(Qt::Key_PageDown);
        she.key(Qt::Key_F, {}, 2);
        QVERIFY(she.settle() && !she.frame().ending && !she.frame().plates.empty());
        she.menu("Lab", "Experiment…");
        const std::vector<CellDigest> cells = results(she);
        QVERIFY(median(cells.at(0), Measure::Steps) > median(cells.at(1), Measure::Steps));
        QVERIFY(median(cells.at(1), Measure::Steps) > median(cells.at(2), Measure::Steps));
    }

    void aNetSettles() {
        Lecturer she;
        QVERIFY(opens(she, "A net settles", {"7 of 8", "sweep 10", "from −6 to −5", "sweep 19"}));
        const auto energies = [&she] {
            return std::get<Series>(she.frame().plates.back().exhibits.front()).lines.front().points;
        };
        QVERIFY(runsTo(she, "Stuck"));
        QCOMPARE(naive::score(she.scene()), (Score{1, 0}));
        she.showTab("Parameters");
        QVERIFY(std::ranges::is_sorted(energies(), std::greater(), &CurvePoint::y));
        she.choose("preset", "Noisy");
        she.run().setMethod(she.run().setup().method.with({{"temperature", "0.25"}}));
        she.key(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(runsTo(she, "Solved"));
        QCOMPARE(she.frame().step, 19);
        QVERIFY(energies()[8] == (CurvePoint{9, -6}) && energies()[9] == (CurvePoint{10, -5}));
    }

    void backtrackLess() {
        Lecturer she;
        QVERIFY(opens(she, "Backtrack less", {"114 nodes", "to 89", "takes 22"}));
        she.showTab("Parameters");
        const auto nodes = [&she] {
            she.key(Qt::Key_R, Qt::ControlModifier);
            return runsTo(she, "Solved") ? she.frame().counters[Counter::Nodes] : 0;
        };
        QCOMPARE(nodes(), 114);
        she.choose("inference", "forward-checking");
        QCOMPARE(nodes(), 89);
        she.choose("order", "mrv");
        QCOMPARE(nodes(), 22);
    }

    void noSolutionNoCentre() {
        Lecturer she;
        QVERIFY(opens(she, "No solution, no centre", {"empty nogood"}));
        QVERIFY(runsTo(she, "Impossible"));
        QVERIFY2(she.status().contains("empty nogood"), qPrintable(she.status()));
    }

    void writeAnAgent() {
        Lecturer she;
        QVERIFY(opens(she, "Write an agent", {"random_square", "about as few moves"}));
        auto* const editor = she.window().findChild<LuaEditor*>();
        QVERIFY(editor->find("random_square"));
        QTextCursor line = editor->textCursor();
        line.select(QTextCursor::LineUnderCursor);
        line.removeSelectedText();
        she.click("Apply");
        QVERIFY(runsTo(she, "Solved"));
        she.menu("Lab", "Experiment…");
        QUEENLAB_NEAR(median(results(she).at(0), Measure::Moves), 15, 4);
    }

    void aMillionQueens() {
        Lecturer she;
        QVERIFY(opens(she, "A million queens", {"a few conflicts"}));
        she.key(Qt::Key_PageDown);
        QVERIFY(she.settle() && she.frame().score.unplaced == 0 && she.frame().score.conflicts < 100);
        QVERIFY(runsTo(she, "Solved") && she.scene().pieceCount() == 1'000'000);
    }
};

QUEENLAB_SUITE(LessonsTest)

}  // namespace queenlab::test

#include "lessons_test.moc"
