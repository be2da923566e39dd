/// Reads JSON with errors that name the key, and writes its strings.
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "core/engine/parameters.h"
#include "core/model/input_error.h"

namespace queenlab::json {

/// Each of these throws InputError, saying what it wanted and what it found.
QJsonObject parseObject(std::string_view text);
QJsonObject object(const QJsonValue& value);
QJsonArray array(const QJsonValue& value);
std::string text(const QJsonValue& value);
std::int64_t whole(const QJsonValue& value, std::int64_t least = std::numeric_limits<std::int64_t>::min(),
                   std::int64_t most = std::numeric_limits<std::int64_t>::max());
double real(const QJsonValue& value);
/// Not negative.
double seconds(const QJsonValue& value);
bool flag(const QJsonValue& value);
/// A flag, a number or text, as it would be typed.
std::string setting(const QJsonValue& value);

/// Adds each warning once, and only so many.
void warnOfUnknownKeys(const QJsonObject& object, std::string_view place,
                       std::initializer_list<const char*> known, std::vector<std::string>& warnings);

/// Calls `use` with the key's value, unless the key is absent or null. Returns whether it did.
template <class Use>
bool ifGiven(const QJsonObject& object, std::string_view key, Use use) {
    const QJsonValue value = object.value(QLatin1StringView(key.data(), std::ssize(key)));
    if (value.isUndefined() || value.isNull()) return false;
    within(key, [&] { use(value); });
    return true;
}

template <class Use>
void required(const QJsonObject& object, std::string_view key, Use use) {
    if (!ifGiven(object, key, use)) throw InputError("the key \"{}\" is missing", key);
}

/// Calls `use` with each item of an array. Errors name the item as `noun` and its number, from 1.
template <class Use>
void forEach(const QJsonArray& items, std::string_view noun, Use use) {
    for (qsizetype i = 0; i < items.size(); ++i) {
        try {
            use(items.at(i));
        } catch (const InputError& error) {
            throw InputError("{} {}: {}", noun, i + 1, error.what());
        }
    }
}

/// A JSON string, with its quotation marks.
std::string literal(std::string_view text);

std::string valueOf(const ParameterValue& value);

}  // namespace queenlab::json
