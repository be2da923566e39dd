/// Documents and positions on disk. Paths are UTF-8, and errors are InputErrors that name the file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/io/document.h"
#include "core/io/positions/position_reader.h"
#include "core/model/limits.h"

namespace queenlab {

/// A path of "-" is standard input.
std::string readFile(const std::string& path, std::int64_t mostBytes = limits::fileBytes);

/// Without any byte order mark. A file of more than `mostBytes` is refused.
std::string readTextFile(const std::string& path, std::int64_t mostBytes);
/// A file is replaced whole or not at all. A pipe or a device is written to, and stays what it is.
void writeFile(const std::string& path, std::string_view bytes);

/// Whichever the text holds, a document or a position.
StoredDocument readScene(std::string_view text, std::optional<Base> base, Warnings& warnings);
StoredDocument openScene(const std::string& path, std::optional<Base> base, Warnings& warnings);

/// The same, with all that can be said of a position. A document takes only `fill`.
StoredDocument readScene(std::string_view text, const ReadOptions& options, Warnings& warnings);
StoredDocument openScene(const std::string& path, const ReadOptions& options, Warnings& warnings);
bool looksLikeDocument(std::string_view text);

/// Gives an assignment the content of the file that it names, if the strategy takes a file by that name.
Assignment withContent(Assignment assignment, const StrategyInfo& strategy);
bool isDocumentPath(std::string_view path);

}  // namespace queenlab
