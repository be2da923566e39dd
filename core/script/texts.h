/// The Lua files that are built into the program.
#pragma once

#include <string_view>

namespace queenlab::lua {

/// By file name, from core/script and resources/scripts; empty for any other.
std::string_view builtIn(std::string_view name);

}  // namespace queenlab::lua
