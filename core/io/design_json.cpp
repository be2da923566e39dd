/// Reads and writes a document's `experiment`.
#include <QJsonArray>

#include <fmt/format.h>

#include "core/io/design_text.h"
#include "core/io/document_parts.h"
#include "core/io/json.h"
#include "core/strategies/catalogue.h"

namespace queenlab {
namespace {

Method methodIn(const QJsonValue& value, const Scene& scene) {
    if (value.isString()) return Method::of(strategyNamed(json::text(value)));
    const std::optional<Method> method = parts::readMethod(json::object(value), scene).method;
    if (!method) throw InputError("the key \"strategy\" is missing");
    return *method;
}

Sweep sweepIn(const QJsonObject& given, Warnings& warnings) {
    json::warnOfUnknownKeys(given, "\"vary\"", {"name", "values"}, warnings);
    std::string name;
    json::required(given, "name", [&](const QJsonValue& value) { name = json::text(value); });
    Sweep sweep;
    json::required(given, "values", [&](const QJsonValue& values) {
        json::forEach(json::array(values), "value", [&](const QJsonValue& value) {
            Assignment& added = sweep.emplace_back(Assignment{name, {}});
            if (!value.isObject()) {
                added.value = json::setting(value);
                return;
            }
            json::required(value.toObject(), "file",
                           [&](const QJsonValue& file) { added.value = json::text(file); });
            json::required(value.toObject(), "script",
                           [&](const QJsonValue& script) { added.content = json::text(script); });
        });
        if (sweep.empty()) throw InputError("the list is empty");
    });
    return sweep;
}

}  // namespace

std::string parts::written(const Design& design) {
    std::vector<std::string> methods;
    std::vector<std::string> sweeps;
    methods.reserve(design.methods.size());
    for (const Method& method : design.methods) methods.push_back("{" + written(method) + "}");
    for (const Sweep& sweep : design.sweeps) {
        std::vector<std::string> values;
        for (const auto& [name, value, content] : sweep) {
            values.push_back(content ? fmt::format(R"({{"file": {}, "script": {}}})", json::literal(value),
                                                   json::literal(*content))
                                     : json::literal(value));
        }
        sweeps.push_back(fmt::format(R"({{"name": {}, "values": [{}]}})", json::literal(sweep.front().name),
                                     fmt::join(values, ", ")));
    }
    return fmt::format(
        "{{\"strategies\": [\n   {}],\n  \"vary\": [{}],\n  "
        R"("sizes": "{}", "queens-follow-size": {}, "random-starts": {}, "seeds": "{}", "step-limit": {}, "time-limit": {}}})",
        fmt::join(methods, ",\n   "), fmt::join(sweeps, ", "), textOf(design.sizes), design.queensFollowSize,
        design.randomStarts, textOf(design.seeds), design.limits.steps, design.limits.time.count());
}

Design parts::readDesign(const QJsonObject& given, const Scene& scene, Warnings& warnings) {
    json::warnOfUnknownKeys(given, "\"experiment\"",
                            {"strategies", "vary", "sizes", "queens-follow-size", "random-starts", "seeds",
                             "step-limit", "time-limit"},
                            warnings);
    const auto listIn = [](const QJsonValue& value) {
        std::string text;
        for (const auto& item : value.isArray() ? value.toArray() : QJsonArray{value})
            text += json::setting(item) + ",";
        return text;
    };
    Design design;
    json::required(given, "strategies", [&](const QJsonValue& list) {
        json::forEach(json::array(list), "strategy",
                      [&](const QJsonValue& value) { design.methods.push_back(methodIn(value, scene)); });
    });
    json::ifGiven(given, "vary", [&](const QJsonValue& list) {
        json::forEach(json::array(list), "item", [&](const QJsonValue& value) {
            design.sweeps.push_back(sweepIn(json::object(value), warnings));
        });
    });
    json::ifGiven(given, "sizes", [&](const QJsonValue& value) { design.sizes = readSizes(listIn(value)); });
    json::ifGiven(given, "queens-follow-size",
                  [&](const QJsonValue& value) { design.queensFollowSize = json::flag(value); });
    json::ifGiven(given, "random-starts",
                  [&](const QJsonValue& value) { design.randomStarts = json::flag(value); });
    json::required(given, "seeds", [&](const QJsonValue& value) { design.seeds = readSeeds(listIn(value)); });
    json::ifGiven(given, "step-limit",
                  [&](const QJsonValue& value) { design.limits.steps = json::whole(value, 0); });
    json::ifGiven(given, "time-limit",
                  [&](const QJsonValue& value) { design.limits.time = Duration(json::seconds(value)); });
    const Experiment checked(scene, design);
    return design;
}

}  // namespace queenlab
