/// The readers of each form of position, for `readPosition` to choose among.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/io/positions/position_reader.h"

namespace queenlab::forms {

struct TextLine {
    std::size_t number;  ///< From 1, in the text as it was given.
    std::string_view text;
};

using Lines = std::vector<TextLine>;

/// What stands between spaces, commas, brackets and the like.
std::vector<std::string_view> wordsOf(std::string_view text);

Scene readNumbers(std::string_view text, Counting& counting, Warnings& warnings);
Scene readCompletionProblem(std::string_view text);
Scene readSquares(const Lines& lines, Warnings& warnings);
/// Nothing, if the text is in neither of the forms that state their size.
std::optional<Scene> readLabelled(std::string_view text);
Scene readFen(std::string_view text);
Scene readGrid(const Lines& lines);

/// Checks the limits, builds the scene and validates it.
Scene sceneOf(std::int64_t width, std::int64_t height, const std::vector<std::pair<ClassId, Square>>& pieces);

}  // namespace queenlab::forms
