/// Paints what is drawn over the pieces: badges, arrows and labels.
#pragma once

#include <QPainter>

#include "core/pictures/narration.h"
#include "ui/board/viewport.h"

namespace queenlab {

/// It stops `gap` short of its end, and bows `bend` to its left. Returns its middle.
QPointF paintArrow(QPainter& painter, QLineF line, double gap, double bend, const QPen& pen);

void paintSafeDot(QPainter& painter, const QRectF& square);

/// `reach` is the length of an arm, in squares.
void paintCross(QPainter& painter, const QRectF& square, const QColor& colour, double reach);

/// Nothing, if the square is too small.
void paintNumber(QPainter& painter, const QRectF& square, const QString& text, const QColor& colour,
                 bool bold);

void paintConflictBadge(QPainter& painter, const QRectF& square, int conflicts);
void paintPinBadge(QPainter& painter, const QRectF& square);

/// A frame just inside the square, and still visible when the square is tiny.
void paintFrame(QPainter& painter, QRectF square, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);

/// Text on a rounded patch of colour, centred on `centre` but kept inside `bounds`.
void paintPill(QPainter& painter, QPointF centre, const QString& text, const QColor& colour,
               const QRectF& bounds);

/// A straight arrow for each of the step's moves, and a dashed one to a cross for a move that was refused.
void paintMoves(QPainter& painter, const Viewport& view, const Narration& narration);

/// A curved, dashed and labelled arrow for each message from one piece to another.
void paintMessages(QPainter& painter, const Viewport& view, const Narration& narration);

}  // namespace queenlab
