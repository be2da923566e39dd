/// A seed in a hand-out must give the same run in every release. A signature is a hash of all that a strategy
/// does over many scenes and seeds, and it changes only in a commit that says why.
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>

#include "core/model/edit.h"
#include "core/rules/board.h"
#include "core/strategies/catalogue.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class SignatureTest : public QObject {
    Q_OBJECT

    static void addMoment(QCryptographicHash& hash, const Run& run) {
        std::string text = std::to_string(run.step());
        // Which of many solutions the SAT solver finds depends on its version, so only how good it is counts.
        if (run.setup().method.strategy->id == "exact") {
            const Score score = Board(run.scene()).score();
            return hash.addData(QByteArray::fromStdString(text + " " + std::to_string(score.unplaced) + " " +
                                                          std::to_string(score.conflicts) + "\n"));
        }
        for (const Square square : *run.scene().position()) text += " " + nameOf(square);
        for (const Counter counter : run.setup().method.counters())
            text += " " + std::to_string(run.counters()[counter]);
        hash.addData(QByteArray::fromStdString(text + "\n"));
    }

    /// With `dragged`, the last piece is moved by hand after six steps, so that what a strategy remembers
    /// counts too.
    static void addRun(QCryptographicHash& hash, const Scene& scene, const Setup& setup, bool dragged) {
        Run run(scene, setup);
        while (run.advance(1) > 0) {
            addMoment(hash, run);
            if (run.step() != 6 || run.ending() || !std::exchange(dragged, false)) continue;
            if (run.scene().findPiece(at("b1")) != noPiece) continue;
            const MovePiece drag{pieceNumber(scene.pieceCount() - 1), at("b1")};
            run.intervene({run.step(), edited(run.scene(), drag), setup.method, "drag"});
        }
        hash.addData(QByteArray::fromStdString(std::string(nameOf(outcomeOf(run)))));
    }

    static QString signatureOf(const std::string& id, const QJsonArray& settings) {
        constexpr Step steps = 60;
        QCryptographicHash hash(QCryptographicHash::Sha1);
        std::vector<std::pair<QString, Scene>> scenes = variedScenes();
        scenes.emplace_back("thirty queens", queens(30));
        for (const auto& each : settings) {
            const Method method = methodOf(id + " " + each.toString().toStdString());
            for (const auto& [name, scene] : scenes) {
                for (std::uint64_t seed = 1; seed <= 3; ++seed)
                    addRun(hash, scene, {method, seed, {.steps = steps}}, seed == 3);
            }
            addRun(hash, queens(6), {method, 4, {.steps = 3000}}, false);
        }
        return hash.result().toHex().left(16);
    }

private Q_SLOTS:
    void seededRunsAreAsTheyWere_data() {
        QTest::addColumn<QJsonObject>("pinned");
        const QJsonObject all = dataJson("signatures.json");
        for (const StrategyInfo& strategy : catalogue())
            QTest::newRow(strategy.id.c_str()) << all[QString::fromStdString(strategy.id)].toObject();
    }

    void seededRunsAreAsTheyWere() {
        QFETCH(const QJsonObject, pinned);
        if (pinned.isEmpty()) QSKIP("It has no line in tests/data/signatures.json yet.");
        QCOMPARE(signatureOf(QTest::currentDataTag(), pinned["settings"].toArray()),
                 pinned["signature"].toString());
    }

    void noPinnedStrategyHasGone() {
        const QStringList ids = dataJson("signatures.json").keys();
        QVERIFY(ids.size() >= 24);
        for (const QString& id : ids) QCOMPARE(strategyNamed(id.toStdString()).id, id.toStdString());
    }
};

QUEENLAB_SUITE(SignatureTest)

}  // namespace queenlab::test

#include "signature_test.moc"
