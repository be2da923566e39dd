/// `queenlab-cli render`. It is carried out by the window's program, so that the other needs no graphics
/// libraries.
#pragma once

#include "app/options/options.h"

namespace queenlab {

ExitStatus render(const Options& options);

}  // namespace queenlab
