/// A figure on the screen, whose marks can be clicked.
#pragma once

#include <QWidget>
#include <functional>

#include "ui/charts/figure.h"

namespace queenlab {

class FigureView : public QWidget {
    Q_OBJECT

public:
    /// `tipFor` says what a click on a mark would open.
    explicit FigureView(std::function<QString(const FigureLink&)> tipFor);

    void setFigure(Figure figure);
    /// As it was last painted.
    const std::vector<FigureSpot>& spots() const { return spots_; }

Q_SIGNALS:
    void followed(const queenlab::FigureLink& link);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const FigureSpot* spotNear(QPointF point) const;

    std::function<QString(const FigureLink&)> tipFor_;
    Figure figure_;
    std::vector<FigureSpot> spots_;
};

}  // namespace queenlab
