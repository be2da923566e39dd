/// Saves anything that can be painted, frame by frame, as an animated GIF.
#pragma once

#include <QPainter>
#include <functional>

namespace queenlab {

/// `paint` draws in the light theme, on a blank frame. `goOn` is told the share done after each; if it says
/// no, nothing is saved. Throws InputError.
void saveGif(const QString& path, QSize size, std::size_t frames,
             const std::function<void(QPainter&, std::size_t)>& paint,
             const std::function<bool(double)>& goOn);

/// Gives `save` a `goOn` that shows a bar with a Cancel button.
void saveWithProgress(QWidget* parent, const QString& doing,
                      const std::function<void(const std::function<bool(double)>&)>& save);

}  // namespace queenlab
