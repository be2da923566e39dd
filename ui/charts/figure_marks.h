/// What tells a figure's series apart, in colour and in grey.
#pragma once

#include <QPainter>

namespace queenlab {

QPen seriesPen(std::size_t index);
void paintMarker(QPainter& painter, QPointF centre, std::size_t index, bool hollow);
/// Markers at even distances along a line.
void paintTags(QPainter& painter, const QPolygonF& line, std::size_t index);

}  // namespace queenlab
