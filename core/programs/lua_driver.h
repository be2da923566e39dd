/// Runs a program in the Lua sandbox.
#pragma once

#include <memory>

#include "core/engine/context.h"
#include "core/programs/driver.h"

namespace queenlab::programs {

/// Throws Crash if it does not compile.
std::unique_ptr<Driver> startLua(const std::string& text, Context& run);

}  // namespace queenlab::programs
