/// A small board with one piece at its centre, on which the squares that a class attacks are clicked.
#pragma once

#include <QWidget>
#include <optional>

#include "core/model/piece_class.h"
#include "ui/board/viewport.h"

namespace queenlab {

class AttackBoard : public QWidget {
    Q_OBJECT

public:
    AttackBoard();

    /// What the class inherits is drawn fainter than what is its own.
    void present(std::optional<PieceClass> kind);
    QPointF centreOf(Offset offset) const;

    QSize minimumSizeHint() const override { return {190, 150}; }

Q_SIGNALS:
    void clicked(queenlab::Offset offset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Viewport view() const;
    Square centre() const { return {reach_, reach_}; }

    std::optional<PieceClass> kind_;
    int reach_ = 4;
    Offset cursor_{1, 1};
};

}  // namespace queenlab
