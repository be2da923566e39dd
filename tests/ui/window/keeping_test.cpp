/// The archive's browser, saved runs and recovery after a crash.
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>

#include "core/io/files.h"
#include "tests/support/suite.h"
#include "tests/ui/window/lecturer.h"
#include "ui/session/user_data.h"

namespace queenlab::test {

class KeepingTest : public QObject {
    Q_OBJECT

    static bool solve(Lecturer& she, std::uint64_t seed) {
        she.type("Seed", QString::number(seed));
        she.fullSpeed();
        if (!she.settle()) return false;
        she.key(Qt::Key_Space);
        return she.until([&] { return she.status().startsWith("Solved"); });
    }

    static QStringList leftovers() { return QDir(userDataPath({})).entryList({"unsaved-*.queenlab"}); }

private Q_SLOTS:
    void init() { QFile::remove(ArchiveKeeper::path()); }

    void runsAreBrowsedRestoredReplayedAndDeleted() {
        Lecturer she(queens(6));
        QVERIFY(solve(she, 2) && solve(she, 3));
        const Scene solution = she.scene();
        const Step steps = she.frame().step;
        she.showTab("Archive");
        auto* const runs = she.control<QListWidget>("Archived runs");
        QVERIFY(she.until([&] { return runs->count() == 2; }));
        she.click("Distinct solutions");
        QVERIFY(she.until(
            [&] { return she.words("archiveSummary") == "1 of the 1 found" && runs->count() == 1; }));

        she.key(Qt::Key_R, Qt::ControlModifier);
        QTest::mouseClick(runs->viewport(), Qt::LeftButton, {}, runs->visualItemRect(runs->item(0)).center());
        QVERIFY(she.until([&] { return she.control<QListWidget>("Improving positions")->count() > 0; }));
        she.click("Restore");
        QVERIFY(she.scene() == solution);
        she.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(she.settle() && she.scene() != solution);

        she.run().setSpeed(1);
        she.click("Replay");
        QVERIFY(she.until([&] { return she.frame().inPast && she.run().isPlaying(); }));
        she.run().setSpeed(unlimitedSpeed);
        QVERIFY(she.until([&] { return she.status().startsWith("Solved"); }));
        QVERIFY(she.scene() == solution && she.frame().step == steps);
        she.click("Delete run");
        QVERIFY(she.until([&] { return runs->item(0)->text().startsWith("Found once"); }));
    }

    void aRunThatIsLeftIsKeptToo() {
        {
            Lecturer she;
            she.key(Qt::Key_Period, {}, 3);
            QVERIFY(she.settle() && she.window().close());
        }
        const ArchivedRun run = Archive(ArchiveKeeper::path().toStdString()).list({}).at(0);
        QVERIFY(run.steps == 3 && run.outcome.empty());
    }

    void aDamagedArchiveIsReportedAndAllElseWorks() {
        const std::string junk(9000, '?');
        writeFile(ArchiveKeeper::path().toStdString(), junk);
        Lecturer she;
        she.showTab("Archive");
        QVERIFY(she.until([&] { return she.status().startsWith("The archive cannot be used"); }));
        QVERIFY(solve(she, 2));
        QVERIFY(readFile(ArchiveKeeper::path().toStdString()) == junk);
    }

    void aSavedRunOpensAtItsStepWithItsChartAndEdits() {
        const QTemporaryDir folder;
        Lecturer she;
        she.key(Qt::Key_Period, {}, 4);
        QVERIFY(she.settle());
        she.dragFromTile("Knight", "h8");
        she.key(Qt::Key_Period, {}, 4);
        QVERIFY(she.settle());
        she.key(Qt::Key_Comma, {}, 2);
        QVERIFY(she.until([&] { return !she.frame().rebuilding; }));
        Lecturer::chooseFile(folder.filePath("run"));
        she.key(Qt::Key_S, Qt::ControlModifier);

        Lecturer student;
        student.window().files().open(folder.filePath("run.queenlab"));
        QVERIFY(student.until([&] { return !student.frame().rebuilding; }));
        QCOMPARE(student.status(), "Looking back at step 6 of 8");
        QVERIFY(student.scene() == she.scene() && student.frame().conflicts == she.frame().conflicts);
        QCOMPARE(student.frame().edits.at(0).cause, "add knight on h8");
        QCOMPARE(student.explanation(), she.explanation());
        student.key(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(student.scene() == MainWindow::openingScene());
    }

    void anUnsavedSceneIsOfferedBackAfterACrashAlone() {
        {
            Lecturer she(position("a1 b2"));
            she.drag("b2", "c5");
            QVERIFY(she.until([] { return leftovers().size() == 1; }));
            QVERIFY(!Recovery::claimLeftover());
            // A crash leaves the file, and no program that holds its lock.
            QFile::copy(userDataPath(leftovers().front()), userDataPath("unsaved-crashed.queenlab"));
        }
        QCOMPARE(leftovers(), QStringList{"unsaved-crashed.queenlab"});
        {
            Lecturer next;
            Lecturer::onDialog(
                [](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).defaultButton()->click(); });
            next.window().files().offerRecovery();
            QCOMPARE(squaresOf(next.scene()), "a1 c5");
            QVERIFY(next.window().isWindowModified());
        }
        QVERIFY(leftovers().isEmpty());
    }
};

QUEENLAB_SUITE(KeepingTest)

}  // namespace queenlab::test

#include "keeping_test.moc"
