#include "ui/exhibits/field_view.h"

#include <algorithm>
#include <limits>

#include "ui/board/board_painter.h"
#include "ui/board/marks.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"

namespace queenlab {
namespace {

QString wordsForValue(float value) {
    return QString::number(value, 'g', std::abs(value) < 100 ? 3 : 9).replace(u'-', u'−');
}

/// Good values are green or blue, and bad ones orange.
void paintHeat(QPainter& painter, const Viewport& view, const Field& field) {
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();
    for (const Field::Cell& cell : field.cells) {
        low = std::min(low, cell.value.value_or(low));
        high = std::max(high, cell.value.value_or(high));
    }
    QImage heat(view.size().width, view.size().height, QImage::Format_ARGB32);
    heat.fill(Qt::transparent);
    for (std::size_t index = 0; index < field.cells.size(); ++index) {
        const std::optional<float>& value = field.cells[index].value;
        if (!value) continue;
        QColor colour = faded(theme().warning, 0.45 * (*value - low) / std::max(1.0F, high - low));
        if (field.cells[index].mark == Field::Mark::Best) colour = faded(theme().safe, 0.3);
        if (field.scale == Field::Scale::Signed) {
            colour = *value > 0 ? faded(theme().accent, 0.4)
                                : faded(theme().warning, 0.55 * *value / std::min(-3.0F, low));
        }
        const Square square = view.size().squareAt(index);
        heat.setPixelColor(square.file, view.size().height - 1 - square.rank, colour);
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);  // Or a PDF would hold it as JPEG.
    painter.drawImage(view.rectOf(view.size().area()), heat);
}

void paintCell(QPainter& painter, const QRectF& rect, const Field::Cell& cell) {
    using Mark = Field::Mark;
    const bool roomy = rect.width() >= detail_from::pieces;
    if (cell.mark == Mark::Best && roomy) paintFrame(painter, rect, theme().safe);
    if (cell.mark == Mark::Open && roomy) paintSafeDot(painter, rect);
    if (cell.mark == Mark::Struck || cell.mark == Mark::JustStruck) {
        const bool bold = cell.mark == Mark::JustStruck;
        paintCross(painter, rect, bold ? theme().warning : theme().mutedText,
                   bold || cell.value ? 0.3 : 0.14);
    }
    if (cell.mark == Mark::Propagated) {
        paintCross(painter, rect, theme().accent, 0.18);
        painter.setPen(QPen(theme().accent, std::max(1.0, rect.width() / 16)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(rect.center(), rect.width() * 0.36, rect.width() * 0.36);
    }
    if (cell.mark == Mark::Active) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().piece);
        painter.drawEllipse(rect.center(), rect.width() * 0.42, rect.width() * 0.42);
    }
    if (cell.value && rect.width() >= detail_from::numbers) {
        const bool active = cell.mark == Mark::Active;
        paintNumber(painter, rect, wordsForValue(*cell.value), active ? theme().pieceDetail : theme().text,
                    active || cell.mark == Mark::Best);
    }
}

}  // namespace

FieldView::FieldView() : ExhibitView(tr("Field"), tr("Point at a square to find it on the board.")) {}

void FieldView::present(const Exhibit& exhibit) {
    field_ = std::get<Field>(exhibit);
    refresh();
}

void FieldView::followBoard(Square square) {
    onBoard_ = square;
    update();
}

Viewport FieldView::viewport() const {
    const double ranks = fontMetrics().horizontalAdvance(number(field_.scene.size().height));
    return {field_.scene.size(), QRectF(rect()).adjusted(ranks + 10, 6, -6, -(fontMetrics().height() + 3))};
}

Spotlight FieldView::spotlightAt(std::optional<QPointF> point) const {
    const Square square = point ? viewport().squareAt(*point) : offBoard;
    if (square == offBoard) return {};
    const std::optional<float>& value = field_[square].value;
    return {{square},
            std::nullopt,
            value ? tr("%1: %2").arg(qt(labelOf(square)), wordsForValue(*value)) : QString()};
}

void FieldView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBackground(painter);
    const Viewport view = viewport();
    paintCoordinates(painter, view);
    painter.setOpacity(0.45);
    paintSquares(painter, view);
    painter.setOpacity(1);
    paintHeat(painter, view, field_);

    painter.setPen(QPen(theme().warning, std::clamp(view.cell() / 14, 1.0, 4.0)));
    for (std::size_t index = 0; index < field_.cells.size() && field_.focus != offBoard; ++index) {
        if (field_.cells[index].linked)
            painter.drawLine(view.centreOf(field_.focus), view.centreOf(view.size().squareAt(index)));
    }
    for (std::size_t index = 0; index < field_.cells.size(); ++index)
        paintCell(painter, view.rectOf(view.size().squareAt(index)), field_.cells[index]);
    for (const PieceId piece : piecesInView(field_.scene, view)) {
        const QRectF rect = view.rectOf(field_.scene.squareOf(piece));
        paintPieceOrDot(painter, rect, field_.scene.classOf(piece), theme().piece);
        if (field_.scene.isPinned(piece)) paintPinBadge(painter, rect);
    }

    if (field_.focus != offBoard) paintFrame(painter, view.rectOf(field_.focus), theme().accent);
    const std::optional<QPointF> point = pointer();
    if (const Square pointed = point ? view.squareAt(*point) : onBoard_; view.size().contains(pointed)) {
        paintFrame(painter, view.rectOf(pointed), theme().text, Qt::DotLine);
    }
}

}  // namespace queenlab
