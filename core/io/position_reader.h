/// Reads a position as people type or paste it: a list of ranks, named squares, FEN or a grid.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/io/document.h"

namespace queenlab {

/// The number that a list gives to the first rank.
enum class Base : std::uint8_t { Zero, One };

/// How the warning ends when a list does not show its base.
inline constexpr std::string_view baseAdvice = "; give --base 0 if it counts from 0";

/// Without `base`, a list that does not show its own is read from 1, with a warning. Throws InputError.
/// The scene that it returns is valid.
Scene readPosition(std::string_view text, std::optional<Base> base, Warnings& warnings);

}  // namespace queenlab
