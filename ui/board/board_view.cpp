/// The board's looks. Its mouse and keys are in board_input.cpp.
#include "ui/board/board_view.h"

#include <QHelpEvent>
#include <QToolTip>
#include <algorithm>

#include "core/model/words.h"
#include "ui/board/board_painter.h"
#include "ui/board/board_picture.h"
#include "ui/board/marks.h"
#include "ui/look/art.h"
#include "ui/look/controls.h"

namespace queenlab {

BoardView::BoardView(Document& document, RunController& run, BoardEditor& editor)
    : document_(&document), run_(&run), editor_(&editor), shown_(document.scene()) {
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    slide_.setStartValue(0.0);
    slide_.setEndValue(1.0);
    slide_.setEasingCurve(QEasingCurve::InOutQuad);

    const auto repaint = qOverload<>(&QWidget::update);
    connect(&slide_, &QVariantAnimation::valueChanged, this, repaint);
    connect(&document, &Document::sceneChanged, this, &BoardView::showScene);
    connect(&document, &Document::edited, &slide_, &QVariantAnimation::stop);
    connect(&document, &Document::selectionChanged, this, [this] {
        marking_ = document_->selected().size() > 1;
        update();
    });
    connect(&run, &RunController::frameChanged, this, repaint);
    connect(&editor, &BoardEditor::carryChanged, this, repaint);
    connect(&editor, &BoardEditor::stampChanged, this, repaint);
    connect(&editor.brush(), &AreaBrush::changed, this, repaint);
}

void BoardView::showScene() {
    constexpr double fastestSlidingSpeed = 20;
    constexpr std::size_t mostSliding = 200;
    const Scene& scene = document_->scene();
    slide_.stop();
    if (scene.samePieces(shown_) && scene.pieceCount() <= mostSliding &&
        (!run_->isPlaying() || run_->speed() <= fastestSlidingSpeed)) {
        slidingFrom_ = shown_.position();
        slide_.setDuration(run_->isPlaying() ? std::min(250, qRound(750 / run_->speed())) : 200);
        slide_.start();
    }
    shown_ = scene;
    if (!scene.size().contains(cursor_)) cursor_ = {0, 0};
    layOut();
}

void BoardView::layOut() {
    const BoardSize size = document_->scene().size();
    const double line = fontMetrics().height();
    const double ranks = fontMetrics().horizontalAdvance(number(size.height));
    view_.reshape(size, QRectF(rect()).adjusted(ranks + 16, 12, -16, -(line + 8)));
    update();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void BoardView::setOverlay(Overlay overlay) {
    overlay_ = overlay;
    Q_EMIT overlayChanged();
    update();
}

void BoardView::setConflictLines(bool shown) {
    conflictLines_ = shown;
    update();
}

void BoardView::setSpotlight(const Spotlight& spotlight) {
    spotlight_ = spotlight;
    update();
}

void BoardView::setFindings(Findings findings) {
    findings_ = std::move(findings);
    update();
}

void BoardView::paintSpotlight(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    if (spotlight_.scene) {
        painter.setPen(QPen(theme().accent, 3, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(view_.visibleRect().adjusted(-2, -2, 2, 2));
    }
    for (const Square square : spotlight_.squares) {
        if (square != offBoard) paintFrame(painter, view_.rectOf(square), theme().accent);
    }
    if (!spotlight_.label.isEmpty()) {
        paintPill(painter, {view_.visibleRect().center().x(), 0}, spotlight_.label, theme().accent,
                  rect().adjusted(0, 1, 0, 0));
    }
}

void BoardView::zoom(double factor) {
    zoomAt(factor, usingKeys_ ? view_.centreOf(cursor_) : view_.visibleRect().center());
    update();
}

void BoardView::fit() {
    view_.fit();
    update();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const Frame& frame = run_->frame();
    const bool sliding = slide_.state() == QAbstractAnimation::Running;
    const std::optional<Carry>& carry = editor_->carry();
    PieceId pointedAt = usingKeys_ && hasFocus() ? pieceOn(cursor_) : noPiece;
    if (pointer_ && !usingKeys_) pointedAt = pieceNear(*pointer_);

    QPainter painter(this);
    if (spotlight_.scene && spotlight_.scene->size() == view_.size()) {
        const Board preview(*spotlight_.scene);
        paintBoard(painter, {.board = &preview, .view = view_, .conflictLines = conflictLines_});
        return paintSpotlight(painter);
    }
    paintBoard(
        painter,
        {
            .board = &editor_->board(),
            .view = view_,
            .overlay = overlay_,
            .conflictLines = conflictLines_,
            .narration = frame.scene.position() == shown_.position() ? frame.account.get() : nullptr,
            .findings = &findings_,
            .pictures = frame.scene.position() == shown_.position() && frame.scene.size() == shown_.size()
                            ? &frame.plates
                            : nullptr,
            .selected = document_->selection(),
            .allSelected = document_->selected(),
            .hovered = (carry && carry->lifted) || editor_->isPainting() ? noPiece : pointedAt,
            .cursor = usingKeys_ && hasFocus() ? cursor_ : offBoard,
            .carry = carry,
            .beingPainted = editor_->brush().preview(),
            .slidingFrom = sliding ? &*slidingFrom_ : nullptr,
            .progress = slide_.currentValue().toDouble(),
            .fleeting = run_->isPlaying() && run_->speed() == unlimitedSpeed,
        });

    paintSpotlight(painter);
    if (carry && carry->lifted) {
        paintHand(painter, *carry);
    } else if (const QString text = hint(); !text.isEmpty()) {
        paintPill(painter, {view_.visibleRect().center().x(), 0}, text, theme().mutedText,
                  rect().adjusted(0, 1, 0, 0));
    }
}

void BoardView::paintHand(QPainter& painter, const Carry& carry) const {
    const double side = std::max(view_.cell(), 32.0) * 1.1;
    const QPointF centre = usingKeys_ || !pointer_ ? view_.centreOf(cursor_) : *pointer_;
    paintPiece(painter, QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)),
               shown_.ontology()[carry.kind]);
    if (const auto [words, fine] = editor_->dropPreview(); !words.isEmpty()) {
        painter.setFont(scaledFont(font(), 1.15, true));
        paintPill(painter, centre - QPointF(0, (side / 2) + 12), words,
                  fine ? theme().accent : theme().warning, rect());
    }
}

QString BoardView::hint() const {
    if (const auto kind = editor_->stamp()) {
        return tr("Click squares to add: %1. Esc stops.").arg(qt(shown_.ontology()[*kind].name()).left(30));
    }
    if (editor_->isPainting()) return tr("Drag to paint, or from a painted square to erase. Esc stops.");
    if (!findings_.label.isEmpty()) return findings_.label;
    if (shown_.pieceCount() == 0) return tr("Drag a piece here from the palette");
    if (shown_.pieceCount() <= mostDots && !run_->frame().begun &&
        std::cmp_equal(editor_->board().score().unplaced, shown_.pieceCount()))
        return tr("Click squares to place the pieces, or press Run");
    if (overlay_ != Overlay::None && view_.cell() < detail_from::squares)
        return tr("Zoom in to see the overlay");
    if (overlay_ == Overlay::Moves && !Movers(shown_, document_->selection()).any()) {
        return tr("Select a free piece to score its moves");
    }
    return {};
}

QString BoardView::wordsFor(Square square) const {
    const PieceId piece = pieceOn(square);
    if (piece == noPiece) return qt(labelOf(square));
    return tr("%1 on %2%3: %4")
        .arg(sentence(shown_.classOf(piece).name()), qt(labelOf(square)),
             shown_.isPinned(piece) ? tr(", pinned") : QString(),
             qt(counted(editor_->board().conflictsOf(piece), "conflict")));
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::FontChange) layOut();
    if (event->type() == QEvent::WindowDeactivate) editor_->cancel();
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* const help = static_cast<QHelpEvent*>(event);
    const PieceId piece = pieceNear(help->pos());
    QToolTip::showText(help->globalPos(),
                       piece == noPiece ? QString() : plainTip(wordsFor(shown_.squareOf(piece))), this);
    return true;
}

}  // namespace queenlab
