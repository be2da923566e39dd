/// A piece to drag onto the board: from the palette, or from among those that wait beside the board.
#pragma once

#include <QAbstractButton>
#include <cstdint>

#include "ui/board/board_view.h"

namespace queenlab {

class PieceTile : public QAbstractButton {
    Q_OBJECT

public:
    PieceTile(PieceClass kind, BoardEditor& editor, BoardView& board);

    /// Shown in a corner, unless it is 0.
    void setCount(std::int64_t count);

    /// An invalid colour stands for the theme's.
    void setColour(const QColor& colour);
    QSize sizeHint() const override;

Q_SIGNALS:
    /// A drag has begun. Whoever made the tile now puts a piece in the editor's hand.
    void pulled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    PieceClass kind_;
    BoardEditor* editor_;
    BoardView* board_;
    std::int64_t count_ = 0;
    QColor colour_;
    QPointF pressedAt_;
    bool dragging_ = false;
};

}  // namespace queenlab
