/// The scripts and programs that are built into the program.
#pragma once

#include <string_view>

namespace queenlab::lua {

/// By file name, from core/script, resources/scripts and resources/programs; empty for any other.
std::string_view builtIn(std::string_view name);

}  // namespace queenlab::lua
