/// Reads a position as people type or paste it: a list of ranks, named squares, FEN or a grid.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/io/document.h"

namespace queenlab {

/// The number that a list gives to the first rank.
enum class Base : std::uint8_t { Zero, One };

/// The base that the user has given, if any, and whether a list left the reader to guess it.
struct Counting {
    std::optional<Base> base;
    bool guessed = false;
};

/// Without `base`, a list that does not show its own is read from 1, with a warning. Throws InputError.
/// The scene that it returns is valid.
Scene readPosition(std::string_view text, std::optional<Base> base, Warnings& warnings);
Scene readPosition(std::string_view text, Counting& counting, Warnings& warnings);

}  // namespace queenlab
