#include "ui/board/area_brush.h"

namespace queenlab {

AreaBrush::AreaBrush(Document& document, RunController& run) : document_(&document), run_(&run) {
    connect(&document, &Document::selectionChanged, this, [this] { setPaint(Paint::None); });
    connect(&document, &Document::edited, this, &AreaBrush::cancel);
}

void AreaBrush::setPaint(Paint paint) {
    cancel();
    if (std::exchange(paint_, paint) != paint) Q_EMIT changed();
}

void AreaBrush::begin(Square square) {
    if (paint_ == Paint::None || square == offBoard || document_->selection() == noPiece) return;
    from_ = to_ = square;
    run_->setHeld(true);
    Q_EMIT changed();
}

void AreaBrush::extendTo(Square square) {
    if (from_ != offBoard && square != offBoard && std::exchange(to_, square) != square) Q_EMIT changed();
}

std::optional<Constraint> AreaBrush::preview() const {
    if (from_ == offBoard) return std::nullopt;
    Constraint constraint = document_->scene().constraintOf(document_->selection());
    stroke(constraint);
    return constraint;
}

void AreaBrush::stroke(Constraint& constraint) const {
    const auto painted = paint_ == Paint::Region ? &Constraint::region : &Constraint::prefers;
    const bool erasing = covers(document_->scene().constraintOf(document_->selection()).*painted, from_);
    const Area area = Area::between(from_, to_);
    constraint.*painted = without(constraint.*painted, area);
    if (!erasing) (constraint.*painted).push_back(area);
}

void AreaBrush::finish() {
    if (from_ != offBoard) document_->steerSelected([this](Constraint& constraint) { stroke(constraint); });
    cancel();
}

void AreaBrush::cancel() {
    if (std::exchange(from_, offBoard) == offBoard) return;
    run_->setHeld(false);
    Q_EMIT changed();
}

}  // namespace queenlab
