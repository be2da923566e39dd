/// Finds the cells of the grids in a text, whatever brackets, separators, rules and numbered edges are round
/// them.
#pragma once

#include <QString>

#include "core/io/positions/text.h"

namespace queenlab::forms {

struct CellRow {
    std::uint32_t line;
    QString cells;  ///< A character for each. An empty cell is a space.
    std::vector<qsizetype> pinned{};
};

struct Grids {
    std::vector<std::vector<CellRow>> boards;  ///< Each with its top row first.
    std::vector<std::uint32_t> lines;          ///< All that were read, in order.
};

/// A line that is made of `marks` is a row, whatever else it seems to be. Throws InputError.
Grids gridsIn(const Text& text, const QString& marks);

}  // namespace queenlab::forms
