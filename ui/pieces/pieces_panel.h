/// A slim strip: the palette of classes, and the pieces that wait beside the board.
#pragma once

#include <QLabel>
#include <QVBoxLayout>
#include <vector>

#include "ui/pieces/piece_tile.h"

namespace queenlab {

class PiecesPanel : public QWidget {
    Q_OBJECT

public:
    PiecesPanel(Document& document, BoardEditor& editor, BoardView& board);

Q_SIGNALS:
    void inventionWanted();

private:
    void showScene();
    void makeTiles();
    void showStamp();
    void grabWaiting(ClassId kind);

    Document* document_;
    BoardEditor* editor_;
    BoardView* board_;
    std::shared_ptr<const Ontology> ontology_;
    QVBoxLayout* palette_;
    QVBoxLayout* tray_;
    QLabel* trayTitle_;
    std::vector<PieceTile*> paletteTiles_;  ///< By ClassId, as are the tray's.
    std::vector<PieceTile*> trayTiles_;
    std::vector<ClassId> inTray_;
};

}  // namespace queenlab
