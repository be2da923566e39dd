/// Where release 0.1.0 had this header. See core/engine/released_names.h.
#pragma once

#include "core/playback/frame.h"  // IWYU pragma: export
