/// A run as an animated GIF.
#pragma once

#include <QString>
#include <functional>

#include "core/playback/record.h"

namespace queenlab {

/// A longer run is shown at even intervals.
inline constexpr int mostMovieFrames = 120;

/// `goOn` is told the share done after each frame; if it says no, nothing is saved. Throws InputError.
void saveMovie(const QString& path, const Record& record, const std::function<bool(double)>& goOn);

}  // namespace queenlab
