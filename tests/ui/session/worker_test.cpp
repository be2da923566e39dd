/// The worker on its real thread, through the controller. These also run under ThreadSanitizer.
#include <QScopeGuard>
#include <thread>

#include "core/engine/context.h"
#include "core/strategies/catalogue.h"
#include "tests/support/naive.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/session/run_controller.h"
#include "ui/session/worker.h"

namespace queenlab::test {

class WorkerTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    struct Session {
        Document document{Scene()};
        RunController run{document};

        explicit Session(const Scene& scene, const std::string& method = "negotiation", Step stepLimit = 0) {
            document.replace({scene, {methodOf(method), 1, std::nullopt, stepLimit}}, {});
            run.setSpeed(unlimitedSpeed);
        }

        bool until(const std::function<bool()>& done) const {
            return QTest::qWaitFor([&] { return run.isCurrent() && done(); }, patience);
        }
        bool settle() const {
            return until([this] { return !run.isPlaying(); });
        }
        bool playPast(Step step) {
            run.play();
            return until([&] { return run.frame().step > step; });
        }
        Outcome outcome() const { return run.frame().ending.value_or(Ending{Outcome::Failed, ""}).outcome; }
    };

    static Scene nine() { return position("a1 a2 b2 c3 d4 e5 f6 g7 h8"); }

private Q_SLOTS:
    void aWatchedRunEndsAsAnUnwatchedOneDoes() {
        Session session(queens(12), "random-moves");
        session.run.play();
        QVERIFY(session.settle());
        const Run plain = finished(queens(12), "random-moves", 1);
        QCOMPARE(session.outcome(), Outcome::Solved);
        QCOMPARE(session.run.frame().step, plain.step());
        QVERIFY(session.document.scene() == plain.scene());
        QVERIFY(!session.document.isModified());
    }

    void aPausedRunStandsStill() {
        Session session(nine());
        QVERIFY(session.playPast(5000));
        session.run.pause();
        QVERIFY(session.settle());
        const Step paused = session.run.frame().step;
        QTest::qWait(50);
        session.run.stepForward();
        QVERIFY(session.settle());
        QCOMPARE(session.run.frame().step, paused + 1);
    }

    void theNextFrameWaitsUntilTheLastIsDrawn() {
        Worker worker;
        std::atomic<int> reports = 0;
        std::thread thread([&] { worker.serve({[&reports](const Report& /*report*/) { ++reports; }, {}}); });
        const QScopeGuard closing([&] {
            worker.close();
            thread.join();
        });
        worker.post({order::Load{nine(), {methodOf("negotiation")}}, 1});
        worker.post({order::Speed{unlimitedSpeed}, 2});
        worker.post({order::Play{true}, 3});
        QTRY_COMPARE(reports.load(), 1);
        QTest::qWait(100);
        QCOMPARE(reports.load(), 1);
        worker.post({order::Drawn{}});
        QTRY_COMPARE(reports.load(), 2);
    }

    void anEditAppliesToTheFrameThatTheUserSaw() {
        Session session(nine());
        QVERIFY(session.playPast(5000));
        const Step seen = session.run.frame().step;
        const Scene before = session.document.scene();
        QThread::msleep(30);  // The worker runs on, past what is shown.
        session.run.pause();
        session.document.apply(PinPiece{PieceId{4}});
        QVERIFY(session.settle());
        QCOMPARE(session.run.frame().latestStep, seen);
        QVERIFY(session.run.frame().scene == edited(before, PinPiece{PieceId{4}}));
    }

    void aStormOfEditsLeavesATrueScore() {
        Session session(nine());
        session.run.play();
        Rng rng(1);
        for (int i = 0; i < 150; ++i) {
            const Scene scene = session.document.scene();
            const PieceId piece = pieceNumber(rng.below(scene.pieceCount()));
            const Square square = scene.size().squareAt(rng.below(std::size_t{64}));
            switch (rng.below(8)) {
            case 0: session.document.apply(AddPiece{{rng.pick(scene.ontology().ids()), square}}); break;
            case 1:
                session.document.apply(scene.pieceCount() > 9 ? Edit(RemovePiece{piece})
                                                              : PinPiece{piece, false});
                break;
            case 2: session.document.undoStack().undo(); break;
            case 3: session.run.setMethod(methodOf(rng.pick(catalogue()).id)); break;
            case 4: session.run.stepBack(); break;
            case 5: session.run.play(); break;
            case 6: session.run.stepLine(); break;
            default: session.document.apply(MovePiece{piece, square});
            }
            QTest::qWait(rng.below(8));
            QCOMPARE(session.run.frame().score, naive::score(session.run.frame().scene));
        }
        session.run.pause();
        QVERIFY(session.settle());
        QVERIFY(session.run.frame().scene == session.document.scene());
    }

    void runAfterALimitGoesOnFromTheBestAndNeverLosesIt() {
        Session session(nine(), "random-moves squares=any", 300);
        session.run.play();
        QVERIFY(session.settle());
        QCOMPARE(session.outcome(), Outcome::Limit);
        const Frame first = session.run.frame();

        session.run.play();
        QVERIFY(session.settle());
        QCOMPARE(session.run.frame().step, 600);
        QVERIFY(session.run.frame().score <= first.score);
        session.run.seek(300);
        QVERIFY(session.settle());
        QVERIFY(session.run.frame().scene == first.scene);
    }

    void aTimeLimitCountsTheTimeThatTheClassWatches() {
        Session session(nine());
        session.run.setSpeed(1);
        session.run.setLimits({.time = Duration(0.2)});
        session.run.play();
        QVERIFY(session.settle());
        QCOMPARE(session.outcome(), Outcome::Limit);
    }

    void resetGoesBackToTheStartAndDroppedEditsCanBeUndone() {
        Session session(nine());
        QVERIFY(session.playPast(100));
        session.document.apply(RemovePiece{PieceId{0}});
        session.run.reset();
        QVERIFY(session.settle());
        QVERIFY(session.document.scene() == nine());
        QCOMPARE(session.run.frame().latestStep, 0);
        session.document.undoStack().undo();
        QCOMPARE(session.document.scene().pieceCount(), 8U);
    }

    void anEditInThePastGivesOneRunHoweverSoonItComes() {
        constexpr Step past = sanitized ? 3000 : 30'000;  // So far in that rebuilding it takes a while.
        const auto after = [](bool waits) {
            Session session(nine(), "tabu", past + (past / 3));
            session.run.play();
            if (!session.settle()) return Frame();
            session.run.seek(past);
            const bool shown = session.until([&] { return !waits || !session.run.frame().rebuilding; });
            session.document.apply(PinPiece{PieceId{4}});
            for (int i = 0; i < 20; ++i) session.run.stepForward();
            return shown && session.settle() ? session.run.frame() : Frame();
        };
        const Frame hasty = after(false);
        const Frame patient = after(true);
        QCOMPARE(hasty.step, past + 20);
        QVERIFY(hasty.scene == patient.scene && hasty.counters == patient.counters);
    }

    void runningOutOfMemoryIsToldAndKeepsTheScene() {
        StrategyInfo greedy = strategyNamed("tabu");
        greedy.search = [](Context& /*run*/) -> Steps { throw std::bad_alloc(); };
        Session session(nine());
        session.run.setMethod(Method::of(greedy));
        QVERIFY(session.until([&] { return session.run.frame().ending.has_value(); }));
        QVERIFY(session.run.frame().ending.value_or(Ending{}).reason.starts_with(
            "the computer ran out of memory"));
        QVERIFY(session.document.snapshot().stored().scene == nine());

        session.run.setMethod(methodOf("tabu"));
        QVERIFY(session.playPast(100));
    }

    void aJobsErrorReachesItsOwnerAndLaterJobsStillRun() {
        QStringList heard;
        JobQueue jobs([&heard](const QString& why) { heard << why; });
        const auto say = [&heard](const char* word) {
            return [&heard, word](Job& /*job*/) { return [&heard, word] { heard << word; }; };
        };
        jobs.start([](Job& /*job*/) -> Job::Answer { throw std::bad_alloc(); });
        jobs.start(say("abandoned"))->abandon();
        jobs.start(say("cancelled"))->cancel();
        QTRY_COMPARE(heard, QStringList({"the computer ran out of memory", "cancelled"}));
    }

    void theWorkerStopsInsideAnEndlessStep() {
        auto session = std::make_unique<Session>(pieces("20000", "queen=20001"), "most-conflicted");
        session->run.play();
        QVERIFY(session->until([&] { return session->run.frame().score.unplaced == 0; }));
        session->run.pause();
        QVERIFY(session->settle());
        session->run.play();
        session.reset();
    }
};

QUEENLAB_SUITE(WorkerTest)

}  // namespace queenlab::test

#include "worker_test.moc"
