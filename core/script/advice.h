/// What to use in place of the parts of Lua that the sandbox lacks.
#pragma once

#include <string>

namespace queenlab::lua {

/// Lua's own message, and advice if it is about one of those parts.
std::string withAdvice(std::string_view message);

}  // namespace queenlab::lua
