/// A frame's board, chart or exhibit, as a picture for a file or the clipboard.
#pragma once

#include <QPainter>
#include <functional>

#include "core/engine/frame.h"

namespace queenlab {

enum class Subject : std::uint8_t { Board, Chart, Exhibit };

struct Picture {
    QSize size;
    std::function<void(QPainter&)> paint;
};

/// `plate` says which of the strategy's pictures. Throws InputError if there is nothing to draw.
Picture pictureOf(const Frame& frame, Subject subject, std::size_t plate = 0);

/// With its coordinates, inside `area`. `account` adds the arrows of a step.
void paintFramedBoard(QPainter& painter, const QRectF& area, const Board& board,
                      const Account* account = nullptr);

}  // namespace queenlab
