/// The parts of a document that stand in more than one place in it. Readers throw InputError.
#pragma once

#include <QJsonObject>
#include <string>

#include "core/io/document.h"

namespace queenlab::parts {

/// The keys `width`, `height`, `classes`, `pieces` and `scripts`, with no braces around them.
std::string written(const Scene& scene);
Scene readScene(const QJsonObject& given, Warnings& warnings);

/// The keys `strategy`, `parameters` and `script`, with no braces around them.
std::string written(const Method& method);
RunSettings readMethod(const QJsonObject& given, const Scene& scene);

/// The value of `experiment`.
std::string written(const Design& design);
Design readDesign(const QJsonObject& given, const Scene& scene, Warnings& warnings);

/// The value of `history`.
std::string written(const Record& record);
Record readRecord(const QJsonObject& given, Warnings& warnings);

}  // namespace queenlab::parts
