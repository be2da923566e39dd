/// A chart for a report, as plain data, and its painter. It looks the same on the screen and in a file.
#pragma once

#include <QPainter>
#include <QStringList>
#include <vector>

#include "core/lab/statistics.h"

namespace queenlab {

struct FigureAxis {
    enum class Scale : std::uint8_t { Linear, Log, Percent, Named };

    QString title{};
    Scale scale = Scale::Linear;
    QStringList names{};  ///< For Named: what stands at 0, 1, 2 and so on.
    bool whole = true;
};

struct FigurePoint {
    double x = 0;
    double y = 0;
    double low = 0;  ///< An error bar, if these differ.
    double high = 0;
    bool hollow = false;
};

struct FigureSeries {
    QString name;
    std::vector<FigurePoint> points;
    bool stepped = false;
    bool marked = true;
};

/// It lies along the level axis, at its own place on the upright one.
struct FigureBox {
    Spread spread;
    std::size_t colour = 0;
};

struct Figure {
    QString title{};
    FigureAxis x{};
    FigureAxis y{};
    std::vector<FigureSeries> series{};
    std::vector<FigureBox> boxes{};
    QString note{};  ///< Under the chart; with nothing to draw, in its place.
};

/// On a log axis a zero is drawn at the low end, which is then labelled as 0.
void paintFigure(QPainter& painter, const QRectF& area, const Figure& figure);

}  // namespace queenlab
