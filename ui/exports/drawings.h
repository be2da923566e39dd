/// A frame's board, chart or exhibit, as a picture for a file or the clipboard.
#pragma once

#include <QPainter>
#include <functional>

#include "core/playback/frame.h"

namespace queenlab {

enum class Subject : std::uint8_t { Board, Chart, Exhibit };

struct Drawing {
    QSize size;
    std::function<void(QPainter&)> paint;
};

/// `picture` says which of the strategy's pictures. Throws InputError if there is nothing to draw.
Drawing drawingOf(const Frame& frame, Subject subject, std::size_t picture = 0);

/// With its coordinates, inside `area`. `narration` adds the arrows of a step.
void paintFramedBoard(QPainter& painter, const QRectF& area, const Board& board,
                      const Narration* narration = nullptr);

}  // namespace queenlab
