#include "ui/pieces/selection_panel.h"

#include <QVBoxLayout>

#include "core/model/words.h"
#include "ui/look/controls.h"

namespace queenlab {
namespace {

QString wordsForAreas(const std::vector<Area>& areas) {
    constexpr std::size_t mostNamed = 4;
    if (areas.size() > mostNamed) return SelectionPanel::tr("%1 areas").arg(areas.size());
    QStringList names;
    for (const Area& area : areas) names << qt(nameOf(area));
    return names.join(QStringLiteral(", "));
}

QString wordsForConstraint(const Constraint& constraint) {
    QStringList lines;
    if (constraint.directions) {
        QStringList points;
        for (const Offset step : *constraint.directions)
            points << qt(std::ranges::find(compass, step, &CompassPoint::step)->name);
        lines << (points.isEmpty() ? SelectionPanel::tr("Cannot move.")
                                   : SelectionPanel::tr("Moves %1.").arg(points.join(u' ')));
    }
    if (!constraint.region.empty())
        lines << SelectionPanel::tr("Keeps to %1.").arg(wordsForAreas(constraint.region));
    if (!constraint.prefers.empty())
        lines << SelectionPanel::tr("Prefers %1.").arg(wordsForAreas(constraint.prefers));
    return lines.isEmpty() ? SelectionPanel::tr("May go anywhere.") : lines.join(u'\n');
}

}  // namespace

SelectionPanel::SelectionPanel(Document& document, BoardEditor& editor)
    : document_(&document),
      editor_(&editor),
      facts_(paragraph({})),
      bounds_(paragraph({}, Tone::Muted)),
      pinned_(new QCheckBox(tr("Pinned"))),
      remove_(new QPushButton(tr("Remove"))) {
    describe(pinned_, tr("Pinned"),
             tr("No strategy moves a pinned piece, though you still can. Double-click it, or press P."));
    describe(remove_, tr("Remove"), tr("Take this piece out of the scene."));
    pinned_->setFocusPolicy(Qt::TabFocus);
    remove_->setFocusPolicy(Qt::TabFocus);
    facts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    for (QWidget* each : QWidgetList{label(tr("Selected"), Tone::Heading), facts_, bounds_})
        column->addWidget(each);
    auto* const buttons = new QHBoxLayout;
    remove_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    buttons->addWidget(pinned_);
    buttons->addWidget(remove_, 1);
    column->addLayout(buttons);

    connect(pinned_, &QCheckBox::clicked, this, [this] { editor_->togglePinOfSelected(); });
    connect(remove_, &QPushButton::clicked, this, [this] { editor_->removeSelected(); });
    connect(&document, &Document::selectionChanged, this, &SelectionPanel::showSelection);
    connect(&document, &Document::sceneChanged, this, &SelectionPanel::showSelection);
    showSelection();
}

void SelectionPanel::showSelection() {
    const Scene& scene = document_->scene();
    const PieceId piece = document_->selection();
    facts_->setVisible(piece != noPiece);
    remove_->setVisible(piece != noPiece);
    pinned_->setVisible(piece != noPiece && scene.isPlaced(piece));
    if (piece == noPiece)
        return bounds_->setText(
            tr("Click a piece to select it, and Ctrl+click for more. Double-click to pin it."));
    pinned_->setChecked(scene.isPinned(piece));
    if (const std::vector<PieceId>& all = document_->selected(); all.size() > 1) {
        const auto words = [&scene](PieceId each) { return wordsForConstraint(scene.constraintOf(each)); };
        const auto bounds = [&scene](PieceId each) {
            const Constraint& constraint = scene.constraintOf(each);
            return std::tie(constraint.directions, constraint.region, constraint.prefers);
        };
        const bool alike =
            std::ranges::all_of(all, [&](PieceId each) { return bounds(each) == bounds(piece); });
        facts_->setText(qt(counted(std::ssize(all), "piece")));
        return bounds_->setText(alike ? words(piece) : tr("Steered differently."));
    }

    const QString name = sentence(scene.classOf(piece).name());
    facts_->setText(scene.isPlaced(piece)
                        ? tr("%1 on %2\n%3")
                              .arg(name, qt(labelOf(scene.squareOf(piece))),
                                   qt(counted(editor_->board().conflictsOf(piece), "conflict")))
                        : tr("%1, off the board").arg(name));
    bounds_->setText(scene.isPinned(piece) ? tr("Stays where you put it.")
                                           : wordsForConstraint(scene.constraintOf(piece)));
}

}  // namespace queenlab
