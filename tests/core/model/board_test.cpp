#include <QJsonArray>
#include <array>

#include "core/model/edit.h"
#include "core/rules/board.h"
#include "tests/support/naive.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace queenlab::test {

class BoardTest : public QObject {
    Q_OBJECT

    static void compareWithNaive(Rng& rng, BoardSize size, Area crowd, int count) {
        Board board(randomScene(rng, size, count, false));
        for (int i = 0; i < 3 * count; ++i) {
            const PieceId piece = pieceNumber(rng.below(board.scene().pieceCount()));
            const int file = crowd.low.file + rng.below(crowd.width());
            const int rank = crowd.low.rank + rng.below(crowd.height());
            const Square to = rng.chance(0.1) ? offBoard : Square{file, rank};
            QCOMPARE(board.pieceAt({file, rank}), board.scene().findPiece({file, rank}));
            if (to != offBoard && !board.isEmpty(to)) continue;
            const std::int64_t foreseen = board.conflicts() - board.conflictsOf(piece) +
                                          (to == offBoard ? 0 : board.conflictsAt(piece, to));
            board.move(piece, to);
            QCOMPARE(board.conflicts(), foreseen);
            if (i % (1 + (count * count / 100)) == 0) QCOMPARE(board.score(), naive::score(board.scene()));
        }
        QVERIFY(board.conflictPairs(1'000'000) == naive::pairs(board.scene()));
    }

private Q_SLOTS:
    void aLineMayHoldMorePiecesThanAByteCounts() {
        Scene scene({300, 300});
        for (int file = 0; file < 300; ++file) scene.add({queenClass, {file, 0}});
        Board board(scene);
        for (int left = 300; left > 250; --left) {
            QCOMPARE(board.conflicts(), left * (left - 1) / 2);
            QCOMPARE(board.conflictsOf(PieceId{0}), left - 1);
            board.move(pieceNumber(static_cast<std::size_t>(left - 1)), offBoard);
        }
        board.reset(scene.position());
        QCOMPARE(board.conflicts(), 300 * 299 / 2);
    }

    void aRowOfSquaresIsScoredAsEachAlone() {
        Rng rng(5);
        for (int trial = 0; trial < 100; ++trial) {
            const Scene scene = randomScene(rng, {6, 6}, 7, false);
            std::array<int, 6> conflicts{};
            Board(scene).conflictsAlong(PieceId{0}, {5, 0}, {-1, 1}, conflicts);
            for (int i = 0; i < 6; ++i) {
                if (scene.findPiece({5 - i, i}) != noPiece) continue;
                const auto pairs = naive::pairs(edited(scene, MovePiece{PieceId{0}, {5 - i, i}}));
                QCOMPARE(conflicts[static_cast<std::size_t>(i)],
                         std::ranges::count(pairs, PieceId{0}, &std::pair<PieceId, PieceId>::first));
            }
        }
    }
    void countsEveryKnownCase() {
        const QJsonArray cases = dataJson("answers.json")["conflicts"].toArray();
        QCOMPARE(cases.size(), 9);
        for (const QJsonValue each : cases) {
            const Scene scene = sceneOf(each["scene"]);
            QCOMPARE(Board(scene).conflicts(), each["conflicts"].toInteger());
            QCOMPARE(naive::score(scene).conflicts, each["conflicts"].toInteger());
        }
    }

    void agreesWithAllPairsOnInventedClasses() {
        Rng rng(1);
        for (int round = 0; round < 300; ++round) {
            const int width = 3 + rng.below(10);
            const BoardSize size{width, 3 + rng.below(10)};
            compareWithNaive(rng, size, size.area(), 2 + rng.below(8));
        }
    }

    void agreesWithAllPairsOnABoardTooLargeForAGrid() {
        Rng rng(2);
        for (int round = 0; round < 3; ++round) compareWithNaive(rng, {400, 300}, {{370, 0}, {399, 29}}, 150);
    }

    void findsEveryPieceAfterManyMovesInACrowdedHashTable() {
        Rng rng(3);
        Board board(pieces("1000", "queen=2700"));
        for (int i = 0; i < 30'000; ++i) {
            const Square square = board.scene().size().squareAt(rng.below(std::size_t{1'000'000}));
            if (board.isEmpty(square)) board.move(pieceNumber(rng.below(std::size_t{2700})), square);
        }
        for (const PieceId piece : board.scene().pieces()) {
            if (board.scene().isPlaced(piece)) QCOMPARE(board.pieceAt(board.squareOf(piece)), piece);
        }
    }

    void scoresAVisitorOfAClassThatIsNotOnTheBoard() {
        const ClassId knight = Ontology::standard()->named("knight");
        const Board board(position("Ra1 Rh8"), knight);
        QCOMPARE(board.conflictsOfNew(knight, at("b3")), 1);
        QCOMPARE(board.conflictsOfNew(knight, at("a8")), 2);
        QCOMPARE(board.conflictsOfNew(knight, at("d4")), 0);
    }

    void countsPastThirtyTwoBits() {
        Scene scene({100'000, 1});
        for (int file = 0; file < 100'000; ++file) scene.add({queenClass, {file, 0}});
        QCOMPARE(Board(scene).conflicts(), 4'999'950'000);
        QCOMPARE(Board(scene).conflictPairs(10).size(), 10U);
    }
};

QUEENLAB_SUITE(BoardTest)

}  // namespace queenlab::test

#include "board_test.moc"
