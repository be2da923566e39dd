#include "core/io/json.h"

#include <QJsonDocument>
#include <algorithm>

#include "core/model/words.h"

namespace queenlab::json {
namespace {

[[noreturn]] void refuse(std::string_view wanted, const QJsonValue& found) {
    std::string what = "null";
    if (found.isObject()) what = "an object";
    if (found.isArray()) what = "a list";
    if (found.isBool()) what = found.toBool() ? "true" : "false";
    if (found.isDouble()) what = fmt::format("the number {}", found.toDouble());
    if (found.isString()) what = "the text " + inQuotes(found.toString().toStdString());
    throw InputError("expected {}, but found {}", wanted, what);
}

}  // namespace

QJsonObject parseObject(std::string_view text) {
    if (trimmed(text).empty()) throw InputError("the document is empty");
    QJsonParseError error;
    const auto parsed =
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error);
    if (error.error != QJsonParseError::NoError) {
        const std::string_view read = text.substr(0, static_cast<std::size_t>(error.offset));
        if (trimmed(text).find_first_of("{[") != 0)
            throw InputError("a document must start with {{; remove what stands before it");
        const bool cutShort = trimmed(text).back() != '}' ||
                              error.error == QJsonParseError::UnterminatedArray ||
                              error.error == QJsonParseError::UnterminatedObject;
        throw InputError("line {}: this is not valid JSON ({}){}", std::ranges::count(read, '\n') + 1,
                         error.errorString().toStdString(),
                         cutShort ? "; the document may be truncated" : "");
    }
    if (!parsed.isObject()) throw InputError("a document must be a JSON object, but this is a list");
    return parsed.object();
}

QJsonObject object(const QJsonValue& value) {
    if (!value.isObject()) refuse("an object", value);
    return value.toObject();
}

QJsonArray array(const QJsonValue& value) {
    if (!value.isArray()) refuse("a list", value);
    return value.toArray();
}

std::string text(const QJsonValue& value) {
    if (!value.isString()) refuse("text in quotation marks", value);
    return value.toString().toStdString();
}

std::int64_t whole(const QJsonValue& value, std::int64_t least, std::int64_t most) {
    // toInteger gives back its argument for anything that is not a whole number.
    if (value.toInteger(0) != value.toInteger(1)) refuse("a whole number", value);
    const std::int64_t number = value.toInteger();
    if (number < least) refuse("at least " + grouped(least), value);
    if (number > most) refuse("at most " + grouped(most), value);
    return number;
}

double real(const QJsonValue& value) {
    if (!value.isDouble()) refuse("a number", value);
    return value.toDouble();
}

double seconds(const QJsonValue& value) {
    if (real(value) < 0) throw InputError("a number of seconds cannot be negative");
    return real(value);
}

std::string setting(const QJsonValue& value) {
    if (value.isBool()) return textOf(value.toBool());
    return value.isDouble() ? textOf(value.toDouble()) : text(value);
}

void warnOfUnknownKeys(const QJsonObject& object, std::string_view place,
                       std::initializer_list<const char*> known, std::vector<std::string>& warnings) {
    constexpr std::size_t mostWarnings = 20;
    for (auto each = object.begin(); each != object.end() && warnings.size() < mostWarnings; ++each) {
        const QString key = each.key();
        if (std::ranges::any_of(known, [&key](const char* name) { return key == QLatin1StringView(name); }))
            continue;
        std::string warning =
            fmt::format("the unknown key {} in {} is ignored", inQuotes(key.toStdString()), place);
        if (std::ranges::find(warnings, warning) == warnings.end()) warnings.push_back(std::move(warning));
    }
}

bool flag(const QJsonValue& value) {
    if (!value.isBool()) refuse("true or false", value);
    return value.toBool();
}

std::string literal(std::string_view text) {
    const QJsonArray wrapped{QString::fromUtf8(text.data(), std::ssize(text))};
    return QJsonDocument(wrapped).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

std::string valueOf(const ParameterValue& value) {
    return std::holds_alternative<std::string>(value) || std::holds_alternative<Source>(value)
               ? literal(textOf(value))
               : textOf(value);
}

}  // namespace queenlab::json
