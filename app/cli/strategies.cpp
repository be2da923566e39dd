#include <array>

#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/io/json.h"
#include "core/strategies/catalogue.h"

namespace queenlab::cli {
namespace {

std::string jsonOf(const Parameter& parameter) {
    constexpr std::array types{"flag", "integer", "number", "choice", "file"};
    std::string text = fmt::format(R"({{"name": "{}", "type": "{}", "default": {})", parameter.name,
                                   types[parameter.initial.index()], json::valueOf(parameter.initial));
    if (!parameter.choices.empty())
        text += fmt::format(R"(, "choices": ["{}"])", fmt::join(parameter.choices, "\", \""));
    if (parameter.least < parameter.most)
        text += fmt::format(R"(, "min": {}, "max": {})", parameter.least, parameter.most);
    return text + ", \"description\": " + json::literal(parameter.description) + "}";
}

std::string jsonOf(const StrategyInfo& strategy) {
    std::vector<std::string> parameters;
    std::vector<std::string> presets;
    parameters.reserve(strategy.parameters.size());
    presets.reserve(strategy.presets.size());
    for (const Parameter& parameter : strategy.parameters) parameters.push_back(jsonOf(parameter));
    for (const Preset& preset : strategy.presets) presets.push_back(json::literal(preset.id));
    return fmt::format(
        R"({{"id": "{}", "name": {}, "family": "{}", "complete": {}, "summary": {}, "presets": [{}], "parameters": [{}]}})",
        strategy.id, json::literal(strategy.name), strategy.family.id, strategy.complete,
        json::literal(strategy.summary), fmt::join(presets, ", "), fmt::join(parameters, ", "));
}

std::string textOf(const StrategyInfo& strategy) {
    std::string text =
        fmt::format("  {:<20} {}{}\n", strategy.id, strategy.summary, strategy.complete ? " Complete." : "");
    for (const Parameter& parameter : strategy.parameters) {
        text += fmt::format("      {:<16} {} [{}]\n", parameter.name, parameter.range(),
                            queenlab::textOf(parameter.initial));
    }
    for (const Preset& preset : strategy.presets) text += fmt::format("      preset={}\n", preset.id);
    return text;
}

}  // namespace

ExitStatus strategies(const Options& options) {
    if (options.format == Format::Json) {
        std::vector<std::string> all;
        for (const StrategyInfo& strategy : catalogue()) all.push_back(jsonOf(strategy));
        print(fmt::format("[{}]\n", fmt::join(all, ",\n ")));
    } else if (options.format == Format::Text) {
        std::string_view family;
        for (const StrategyInfo& strategy : catalogue()) {
            if (std::exchange(family, strategy.family.name) != strategy.family.name)
                print(std::string(family) + "\n");
            print(textOf(strategy));
        }
    } else {
        throw InputError("--format: the list of strategies is not a position; use text or json");
    }
    return ExitStatus::Answered;
}

}  // namespace queenlab::cli
