/// The check on a class's SVG picture, which may come from a stranger.
#pragma once

#include <string>

namespace queenlab {

/// Returns the same text. Throws InputError if it is no SVG, is past the limit, or has a part that could load
/// another file or multiply the work of drawing it.
std::string checkedPicture(std::string svg);

}  // namespace queenlab
