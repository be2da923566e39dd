#include "ui/board/overlay.h"

#include <algorithm>
#include <limits>

#include "core/model/limits.h"
#include "core/rules/conflicts.h"
#include "core/rules/fast_paths.h"
#include "ui/board/board_painter.h"
#include "ui/board/marks.h"
#include "ui/look/theme.h"

namespace queenlab {
namespace {

template <class Visit>
void forEachSquare(Area area, Visit visit) {
    for (int rank = area.low.rank; rank <= area.high.rank; ++rank) {
        for (int file = area.low.file; file <= area.high.file; ++file) visit(Square{file, rank});
    }
}

/// How many pieces attack each square of an area.
class AttackCounts {
public:
    AttackCounts(const Scene& scene, Area area)
        : area_(area),
          size_{area.width(), area.height()},
          counts_(static_cast<std::size_t>(size_.squares())),
          lastAttacker_(counts_.size(), noPiece) {
        for (const PieceId piece : scene.pieces()) {
            if (!scene.isPlaced(piece)) continue;
            forEachAttacked(scene, {piece, scene.squareOf(piece)}, area,
                            [&](Square square) { add(piece, square); });
        }
    }

    int at(Square square) const { return counts_[slotOf(square)]; }

private:
    std::size_t slotOf(Square square) const { return size_.indexOf(Square{0, 0} + (square - area_.low)); }
    void add(PieceId piece, Square square) {
        if (std::exchange(lastAttacker_[slotOf(square)], piece) != piece) ++counts_[slotOf(square)];
    }

    Area area_;
    BoardSize size_;
    std::vector<int> counts_;
    std::vector<PieceId> lastAttacker_;
};

void paintAttackOverlay(QPainter& painter, const Viewport& view, const Board& board, bool numbered) {
    const AttackCounts attackers(board.scene(), view.visibleArea());
    forEachSquare(view.visibleArea(), [&](Square square) {
        if (!board.isEmpty(square)) return;
        const QRectF rect = view.rectOf(square);
        const int count = attackers.at(square);
        if (count == 0) return paintSafeDot(painter, rect);
        if (!numbered) return paintCross(painter, rect, theme().warning, 0.09);
        painter.fillRect(rect, faded(theme().warning, std::min(0.5, 0.07 * count)));
        paintNumber(painter, rect, QString::number(count), theme().text, false);
    });
}

void paintMoveOverlay(QPainter& painter, const Viewport& view, const Board& board, const Movers& movers) {
    std::vector<std::pair<Square, std::int64_t>> scores;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    forEachSquare(view.visibleArea(), [&](Square square) {
        const PieceId piece = board.isEmpty(square) ? movers.to(square) : noPiece;
        if (piece == noPiece) return;
        scores.emplace_back(square,
                            board.conflicts() - board.conflictsOf(piece) + board.conflictsAt(piece, square));
        least = std::min(least, scores.back().second);
    });
    for (const auto& [square, score] : scores) {
        const QRectF rect = view.rectOf(square);
        if (score == least) {
            painter.fillRect(rect, faded(theme().safe, 0.2));
            paintFrame(painter, rect, theme().safe);
        }
        paintNumber(painter, rect, QString::number(score), faded(theme().text, score == least ? 1 : 0.7),
                    score == least);
    }
}

}  // namespace

Movers::Movers(const Scene& scene, PieceId selected)
    : selected_(selected != noPiece && !scene.isPinned(selected) ? selected : noPiece) {
    if (!hasQueenForEachFile(scene) || !scene.hasOnePieceAFile()) return;
    byFile_.assign(scene.pieceCount(), noPiece);
    for (const PieceId piece : scene.pieces()) {
        if (!scene.isPinned(piece)) byFile_[static_cast<std::size_t>(scene.squareOf(piece).file)] = piece;
    }
}

PieceId Movers::to(Square square) const {
    return byFile_.empty() ? selected_ : byFile_[static_cast<std::size_t>(square.file)];
}

void paintOverlay(QPainter& painter, const Viewport& view, const Board& board, Overlay overlay,
                  PieceId selected) {
    if (overlay == Overlay::None || view.cell() < detail_from::squares) return;
    if (overlay == Overlay::Moves) {
        paintMoveOverlay(painter, view, board, Movers(board.scene(), selected));
    } else {
        paintAttackOverlay(painter, view, board, overlay == Overlay::Attackers);
    }
}

void paintUses(QPainter& painter, const Viewport& view, const std::vector<std::uint64_t>& uses) {
    if (view.cell() < detail_from::squares || std::ssize(uses) != view.size().squares()) return;
    const auto most = static_cast<double>(std::max<std::uint64_t>(1, std::ranges::max(uses)));
    const Area area = view.visibleArea();
    for (int file = area.low.file; file <= area.high.file; ++file) {
        for (int rank = area.low.rank; rank <= area.high.rank; ++rank) {
            const auto count = static_cast<double>(uses[view.size().indexOf({file, rank})]);
            const QRectF square = view.rectOf(Square{file, rank});
            QString text = QString::number(count, 'f', 0);
            if (count >= 1e4)
                text = count < 1e6 ? QString::number(count / 1e3, 'f', 0) + u'k'
                                   : QString::number(count / 1e6, 'f', count < 1e7 ? 1 : 0) + u'M';
            painter.fillRect(square.adjusted(0.5, 0.5, -0.5, -0.5),
                             mixed(theme().panel, theme().accent, 0.6 * count / most));
            paintNumber(painter, square, text, count > 0 ? theme().text : theme().mutedText, count == most);
        }
    }
}

void paintAttacksOf(QPainter& painter, const Viewport& view, const Scene& scene, PieceId piece) {
    if (view.cell() < detail_from::squares) return;
    forEachSquare(view.visibleArea(), [&](Square square) {
        if (attacks(scene, {piece, scene.squareOf(piece)}, square))
            painter.fillRect(view.rectOf(square), faded(theme().accent, 0.2));
    });
}

void paintSafeSquares(QPainter& painter, const Viewport& view, const Board& board, ClassId kind,
                      PieceId piece) {
    if (view.cell() < detail_from::squares) return;
    forEachSquare(view.visibleArea(), [&](Square square) {
        if (!board.isEmpty(square)) return;
        const int conflicts =
            piece == noPiece ? board.conflictsOfNew(kind, square) : board.conflictsAt(piece, square);
        if (conflicts == 0) paintSafeDot(painter, view.rectOf(square));
    });
}

}  // namespace queenlab
