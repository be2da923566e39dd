#include "ui/pieces/pieces_panel.h"

#include "ui/look/controls.h"
#include "ui/look/theme.h"

namespace queenlab {
namespace {

QVBoxLayout* tileColumn() {
    auto* const column = new QVBoxLayout;
    column->setSpacing(2);
    return column;
}

void appendTile(QVBoxLayout& column, PieceTile* tile) {
    column.addWidget(tile, 0, Qt::AlignHCenter);
    tile->show();
}

}  // namespace

PiecesPanel::PiecesPanel(Document& document, BoardEditor& editor, BoardView& board)
    : document_(&document),
      editor_(&editor),
      board_(&board),
      palette_(tileColumn()),
      tray_(tileColumn()),
      trayTitle_(label(tr("Off\nboard"), Tone::Muted)) {
    QLabel* const title = label(tr("Add"), Tone::Muted);
    for (QLabel* each : {title, trayTitle_}) {
        each->setFont(scaledFont(font(), 0.9));
        each->setAlignment(Qt::AlignHCenter);
    }
    trayTitle_->setContentsMargins(0, 10, 0, 0);
    QToolButton* const invent =
        smallButton(tr("New"), tr("Invent a piece"),
                    tr("Make a class of your own, by clicking the squares that it attacks."));
    connect(invent, &QToolButton::clicked, this, &PiecesPanel::inventionWanted);

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(5, 4, 2, 4);
    column->setSpacing(3);
    column->addWidget(title);
    column->addLayout(palette_);
    column->addWidget(invent);
    column->addWidget(trayTitle_);
    column->addLayout(tray_);
    column->addStretch();
    trayTitle_->hide();

    connect(&document, &Document::sceneChanged, this, &PiecesPanel::showScene);
    connect(&editor, &BoardEditor::stampChanged, this, &PiecesPanel::showStamp);
    showScene();
}

void PiecesPanel::makeTiles() {
    qDeleteAll(std::exchange(paletteTiles_, {}));
    qDeleteAll(std::exchange(trayTiles_, {}));
    inTray_.clear();
    trayTitle_->hide();
    for (const ClassId kind : ontology_->ids()) {
        const PieceClass& each = (*ontology_)[kind];
        const QString name = sentence(each.name());

        auto* const fresh = paletteTiles_.emplace_back(new PieceTile(each, *editor_, *board_));
        fresh->setCheckable(true);
        describe(fresh, name,
                 tr("%1: drag one onto the board, or click here and then on squares.").arg(name));
        connect(fresh, &PieceTile::pulled, this, [=, this] { editor_->grabNew(kind); });
        connect(fresh, &PieceTile::clicked, this,
                [=, this](bool on) { editor_->setStamp(on ? std::optional(kind) : std::nullopt); });
        appendTile(*palette_, fresh);

        auto* const waiting = trayTiles_.emplace_back(new PieceTile(each, *editor_, *board_));
        waiting->setParent(this);
        waiting->hide();
        describe(waiting, tr("%1 off the board").arg(name),
                 tr("%1: drag one onto the board, or click to select it. A run places those that are left.")
                     .arg(name));
        connect(waiting, &PieceTile::pulled, this, [=, this] { grabWaiting(kind); });
        connect(waiting, &PieceTile::clicked, this, [=, this] {
            editor_->setStamp(std::nullopt);
            document_->select(document_->scene().findWaiting(kind));
        });
    }
    showStamp();
}

void PiecesPanel::showScene() {
    const Scene& scene = document_->scene();
    if (std::exchange(ontology_, scene.sharedOntology()) != scene.sharedOntology()) makeTiles();

    std::vector<std::int64_t> waiting(ontology_->size());
    for (const PieceId piece : scene.pieces())
        waiting[indexOf(scene.kindOf(piece))] += scene.isPlaced(piece) ? 0 : 1;
    std::vector<ClassId> kinds = ontology_->ids();
    std::erase_if(kinds, [&waiting](ClassId kind) { return waiting[indexOf(kind)] == 0; });
    for (const ClassId kind : kinds) trayTiles_[indexOf(kind)]->setCount(waiting[indexOf(kind)]);
    if (kinds == inTray_) return;

    for (const ClassId kind : std::exchange(inTray_, kinds)) {
        tray_->removeWidget(trayTiles_[indexOf(kind)]);
        trayTiles_[indexOf(kind)]->hide();
    }
    for (const ClassId kind : kinds) appendTile(*tray_, trayTiles_[indexOf(kind)]);
    trayTitle_->setVisible(!kinds.empty());
}

void PiecesPanel::showStamp() {
    for (const ClassId kind : ontology_->ids())
        paletteTiles_[indexOf(kind)]->setChecked(editor_->stamp() == kind);
}

void PiecesPanel::grabWaiting(ClassId kind) {
    if (const PieceId piece = document_->scene().findWaiting(kind); piece != noPiece) editor_->grab(piece);
}

}  // namespace queenlab
