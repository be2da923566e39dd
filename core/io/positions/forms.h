/// One small reader for each form of position. Each gives nothing if the text is not in its form, and throws
/// InputError if it is but has a mistake.
#pragma once

#include <functional>

#include "core/io/positions/position_reader.h"
#include "core/io/positions/text.h"

namespace queenlab::forms {

struct Fit {
    /// Makes the board with this number, from 0, with any warnings and other ways to read it.
    std::function<Reading(std::size_t)> board;
    std::size_t boards = 1;
    /// The numbers of the lines that it read, in order. Nothing stands for every data line.
    std::optional<std::vector<std::uint32_t>> lines{};
};

Fit only(Reading reading, std::optional<std::vector<std::uint32_t>> lines = std::nullopt);

/// The text and the options must outlive a fit.
using Reader = std::optional<Fit>(const Text& text, const ReadOptions& options);

Reader readList;
Reader readPairs;
Reader readTableByRows;
Reader readTableByColumns;
Reader readFacts;
Reader readSquares;
Reader readLatex;
Reader readFen;
Reader readGrid;
Reader readAreas;
Reader readLizards;
Reader readParameters;

/// "[[1, 0]]", which is one square and not a list of two ranks.
bool isNestedPair(const Text& text);
/// Rows that draw areas, each in one piece. They are no lists, though each may be read as one.
bool seemsConnectedAreas(const Text& text);

/// Checks the limits, builds the scene and validates it. A black pawn gets a class that attacks downwards.
Scene sceneOf(std::int64_t width, std::int64_t height, const std::vector<Piece>& pieces);

/// By its letter, in either case.
std::optional<ClassId> classOfLetter(char letter);

}  // namespace queenlab::forms
