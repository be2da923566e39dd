#include "ui/charts/figure.h"

#include <QCoreApplication>
#include <QPainterPath>
#include <array>
#include <cmath>
#include <numbers>

#include "ui/charts/figure_axis.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"

namespace queenlab {
namespace {

/// Okabe and Ito's colours. Dashes and markers differ too, and come round at other lengths.
QPen seriesPen(std::size_t index) {
    const std::array<QColor, 7> colours{theme().accent, theme().warning, theme().safe, 0xCC79A7,
                                        theme().text,   0xE69F00,        0x56B4E9};
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {colours[index % colours.size()], 2, dashes[index % dashes.size()], Qt::FlatCap, Qt::BevelJoin};
}

void paintMarker(QPainter& painter, QPointF centre, std::size_t index, bool hollow) {
    constexpr std::array<std::pair<int, double>, 5> shapes{{{16, 0}, {4, 0.5}, {3, 0}, {4, 0}, {3, 0.5}}};
    const auto [corners, twist] = shapes[index % shapes.size()];
    QPolygonF outline;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i + twist) / corners;
        outline << centre + QPointF(std::sin(angle), -std::cos(angle)) * (corners > 4 ? 3.8 : 5);
    }
    painter.setPen(QPen(seriesPen(index).color(), 1.5));
    painter.setBrush(hollow ? theme().panel : seriesPen(index).color());
    painter.drawPolygon(outline);
}

class FigurePainter {
public:
    FigurePainter(QPainter& painter, const Figure& figure)
        : painter_(&painter),
          figure_(&figure),
          metrics_(painter.font(), painter.device()),
          line_(metrics_.height()) {}

    void paint(QRectF area) {
        area = paintWords(area.adjusted(10, 6, -10, -4));
        if (figure_->series.size() > 1) area = paintKey(area);
        const auto [xs, ys] = values();
        plot_ = area.adjusted(0, line_ * (figure_->y.title.isEmpty() ? 0.3 : 1.7), 0, -line_ * 2.5);
        const FittedAxis y(figure_->y, ys,
                           std::clamp(plot_.height() / (line_ * 2), 2.0, figure_->boxes.empty() ? 8 : 1e3));
        double widest = 0;
        for (const auto& tick : y.ticks()) widest = std::max(widest, metrics_.horizontalAdvance(tick.second));
        plot_.setLeft(plot_.left() + std::min(widest, area.width() * 0.45) + 8);
        const FittedAxis x(figure_->x, xs, std::clamp(plot_.width() / (line_ * 5), 2.0, 10.0));
        plot_.setRight(plot_.right() - (metrics_.horizontalAdvance(x.ticks().back().second) / 2) - line_);
        const auto at = [&](double across, double up) {
            return QPointF(plot_.left() + (plot_.width() * x.placeOf(across)),
                           plot_.bottom() - (plot_.height() * y.placeOf(up)));
        };
        paintAxes(area, x, y);
        for (std::size_t i = 0; i < figure_->series.size(); ++i) paintSeries(i, at);
        for (std::size_t i = 0; i < figure_->boxes.size(); ++i) paintBox(i, at);
    }

private:
    void write(const QRectF& box, Qt::Alignment alignment, const QString& text, const QColor& colour) const {
        painter_->setPen(colour);
        painter_->drawText(box, static_cast<int>(alignment) | Qt::TextDontClip,
                           metrics_.elidedText(text, Qt::ElideMiddle, box.width() + 1));
    }

    std::pair<std::vector<double>, std::vector<double>> values() const {
        std::vector<double> xs;
        std::vector<double> ys;
        for (const FigureSeries& series : figure_->series) {
            for (const FigurePoint& point : series.points) {
                xs.push_back(point.x);
                ys.push_back(point.y);
                if (point.low != point.high) ys.insert(ys.end(), {point.low, point.high});
            }
        }
        for (const FigureBox& box : figure_->boxes)
            xs.insert(xs.end(), {box.spread.least.value, box.spread.most.value});
        return {xs, ys};
    }

    /// Like the next, it returns the room that is left.
    QRectF paintWords(QRectF area) const {
        write(area, Qt::AlignTop | Qt::AlignHCenter, figure_->title, theme().text);
        painter_->setPen(theme().mutedText);
        QRectF note;
        painter_->drawText(area, Qt::AlignBottom | Qt::TextWordWrap, figure_->note, &note);
        return area.adjusted(0, line_ * 1.2, 0, figure_->note.isEmpty() ? 0 : -note.height() - 2);
    }

    QRectF paintKey(QRectF area) const {
        constexpr double sample = 34;
        double widest = 0;
        for (const FigureSeries& series : figure_->series)
            widest = std::max(widest, metrics_.horizontalAdvance(series.name));
        QRectF entry(0, area.top() + line_, std::min(widest, area.width() * 0.4), line_ * 1.25);
        entry.moveRight(area.right());
        for (std::size_t i = 0; i < figure_->series.size(); ++i, entry.translate(0, entry.height())) {
            if (entry.bottom() + entry.height() > area.bottom() && i + 1 < figure_->series.size()) {
                write(entry, Qt::AlignVCenter,
                      QCoreApplication::translate("Figure", "and %1 more").arg(figure_->series.size() - i),
                      theme().mutedText);
                break;
            }
            write(entry, Qt::AlignVCenter, figure_->series[i].name, theme().text);
            const QLineF stroke(entry.left() - sample, entry.center().y(), entry.left() - 6,
                                entry.center().y());
            painter_->setPen(seriesPen(i));
            painter_->drawLine(stroke);
            if (figure_->series[i].marked) paintMarker(*painter_, stroke.center(), i, false);
        }
        return area.adjusted(0, 0, -entry.width() - sample, 0);
    }

    void paintAxes(const QRectF& area, const FittedAxis& x, const FittedAxis& y) const {
        for (const auto& [value, text] : y.ticks()) {
            const double up = plot_.bottom() - (plot_.height() * y.placeOf(value));
            painter_->setPen(faded(theme().border, 0.7));
            painter_->drawLine(QLineF(plot_.left(), up, plot_.right(), up));
            write({area.left(), up - (line_ / 2), plot_.left() - area.left() - 8, line_}, Qt::AlignRight,
                  text, figure_->boxes.empty() ? theme().mutedText : theme().text);
        }
        const double room =
            plot_.width() / static_cast<double>(std::max<std::size_t>(1, x.ticks().size() - 1));
        for (const auto& [value, text] : x.ticks()) {
            const double across = plot_.left() + (plot_.width() * x.placeOf(value));
            painter_->setPen(faded(theme().border, 0.7));
            painter_->drawLine(QLineF(across, plot_.top(), across, plot_.bottom() + 4));
            write({across - (room / 2), plot_.bottom() + 5, room, line_}, Qt::AlignHCenter, text,
                  theme().mutedText);
        }
        painter_->setPen(theme().mutedText);
        painter_->drawLine(plot_.bottomLeft(), plot_.bottomRight());
        write({plot_.left(), plot_.bottom() + (line_ * 1.4), plot_.width(), line_}, Qt::AlignHCenter,
              figure_->x.title, theme().text);
        write(area, Qt::AlignTop | Qt::AlignLeft, figure_->y.title, theme().text);
    }

    template <class At>
    void paintSeries(std::size_t index, At at) const {
        const FigureSeries& series = figure_->series[index];
        QPolygonF path;
        for (const FigurePoint& point : series.points) {
            const QPointF next = at(point.x, point.y);
            if (series.stepped && path.isEmpty()) path << plot_.bottomLeft();
            // A riser of under a pixel cannot be seen, and thousands of them are slow to stroke.
            if (series.stepped && QLineF(path.back(), next).length() < 2 && &point != &series.points.back())
                continue;
            if (series.stepped) path << QPointF(next.x(), path.back().y());
            path << next;
        }

        painter_->setPen(seriesPen(index));
        painter_->drawPolyline(path);
        if (!series.marked) return;
        for (const FigurePoint& point : series.points) {
            painter_->setPen(QPen(seriesPen(index).color(), 1));
            if (point.low != point.high) {
                painter_->drawLine(at(point.x, point.low), at(point.x, point.high));
                for (const double end : {point.low, point.high})
                    painter_->drawLine(at(point.x, end) - QPointF(3, 0), at(point.x, end) + QPointF(3, 0));
            }
            paintMarker(*painter_, at(point.x, point.y), index, point.hollow);
        }
    }

    template <class At>
    void paintBox(std::size_t index, At at) const {
        const auto& [spread, colour] = figure_->boxes[index];
        const auto place = [&](Estimate estimate) { return at(estimate.value, static_cast<double>(index)); };
        const QPointF half(
            0, std::min(line_, 0.32 * plot_.height() / static_cast<double>(figure_->boxes.size())));
        const QColor ink = seriesPen(colour).color();
        painter_->setPen(QPen(ink, 1.5));
        painter_->setBrush(mixed(theme().panel, ink, 0.25));
        painter_->drawLine(place(spread.least), place(spread.most));
        painter_->drawRect(QRectF(place(spread.lowerQuartile) - half, place(spread.upperQuartile) + half));
        painter_->drawLine(place(spread.least) - half / 2, place(spread.least) + half / 2);
        const QPointF end = place(spread.most);
        painter_->drawPolyline(
            QPolygonF{end - half / 2, end + QPointF(spread.most.atLeast ? 8 : 0, 0), end + half / 2});
        painter_->setPen(QPen(ink, 3.5, Qt::SolidLine, Qt::FlatCap));
        painter_->drawLine(place(spread.median) - half, place(spread.median) + half);
    }

    QPainter* painter_;
    const Figure* figure_;
    QFontMetricsF metrics_;
    double line_;
    QRectF plot_;
};

}  // namespace

void paintFigure(QPainter& painter, const QRectF& area, const Figure& figure) {
    if (figure.series.empty() && figure.boxes.empty())
        return paintPlaceholder(painter, area.toRect(), figure.note);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    FigurePainter(painter, figure).paint(area);
    painter.restore();
}

}  // namespace queenlab
