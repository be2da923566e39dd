/// Writing, watching and marking a program in the window.
#include <QTableWidget>

#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/window/lecturer.h"
#include "ui/programs/code_editor.h"
#include "ui/programs/marking_window.h"

namespace queenlab::test {

class ProgramWindowTest : public QObject {
    Q_OBJECT

    static CodeEditor& openEditor(Lecturer& she) {
        she.menu("Run", "Your own program");
        QCoreApplication::processEvents();
        return *she.window().findChild<CodeEditor*>();
    }

    static bool ends(Lecturer& she, Outcome outcome) {
        return she.until(
            [&] { return she.frame().ending.value_or(Ending{Outcome::Impossible, {}}).outcome == outcome; });
    }

private Q_SLOTS:
    void theLightFollowsTheRunAndErrorsAreMarked() {
        Lecturer she(queens(4));
        CodeEditor& editor = openEditor(she);
        she.fullSpeed();
        editor.setText("print('<b>hello')\nlab.show({1,1,1,1}, 'flat')\nlab.show({2,4,1,3}, 'done')",
                       Program::Language::Lua);
        she.click("Run the program");
        QVERIFY(ends(she, Outcome::Solved));
        QCOMPARE(squaresOf(she.scene()), "a2 b4 c1 d3");
        she.board()->setFocus();
        QVERIFY(she.tap(Qt::Key_Comma));
        QVERIFY(she.until([&] { return editor.litLine() == 2; }));
        QCOMPARE(squaresOf(she.scene()), "a1 b1 c1 d1");
        QCOMPARE(she.control<QPlainTextEdit>("Console")->toPlainText(), "<b>hello");

        editor.setText("\n\nlab.show{9}", Program::Language::Lua);
        she.click("Run the program");
        QVERIFY(ends(she, Outcome::Failed));
        QCOMPARE(editor.errorLine(), 3);
    }

    void anEndlessProgramCanBePausedAndItsFileIsReadAgain() {
        const Scratch folder;
        Lecturer she(queens(4));
        const CodeEditor& editor = openEditor(she);
        Lecturer::chooseFile(folder.write("mine.lua", "while true do end"));
        she.chooseFromMenu("File", "Open a program…");
        she.click("Run the program");
        QTest::qWait(100);
        she.run().pause();
        QVERIFY(she.settle());
        folder.write("mine.lua", "lab.show{3,1,4,2}");
        QVERIFY(she.until([&] { return editor.text().startsWith("lab.show"); }));
        she.click("Run the program");
        QVERIFY(ends(she, Outcome::Solved));
        QCOMPARE(squaresOf(she.scene()), "a3 b1 c4 d2");
    }

    void aClickOnAMarkReplaysTheFailingRun() {
        const Scratch folder;
        folder.write("class/ann/hill-climbing.lua",
                     "local p = lab.start() if lab.seed == 1 then lab.show(p) end");
        folder.write("class/bob/notes.txt", "");
        Lecturer she;
        she.menu("Lab", "Mark an assignment…");
        const MarkingWindow& marking = she.turnTo<MarkingWindow>();
        Lecturer::chooseFile(folder.path("class"));
        she.click("Folder");
        QVERIFY(she.until([&] { return marking.hasMarks() && !marking.isMarking(); }));
        const auto* const table = she.control<QTableWidget>("Marks");
        QCOMPARE(table->rowCount(), 2);
        QVERIFY(table->item(0, 1)->text().startsWith("✗  0\n") &&
                table->item(0, 1)->text().contains("size 6, seed 1"));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->item(0, 1)).center());
        QVERIFY(ends(she, Outcome::Stalled));
        QVERIFY(she.scene().size().width == 6 && she.run().setup().seed == 1);
    }
};

QUEENLAB_SUITE(ProgramWindowTest)

}  // namespace queenlab::test

#include "program_window_test.moc"
