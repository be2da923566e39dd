#include <array>
#include <iterator>

#include <fmt/format.h>

#include "core/io/document.h"
#include "core/io/document_parts.h"
#include "core/io/json.h"

namespace queenlab {
namespace {

/// `, "key": [a, b]`
template <class Items, class Write>
std::string listUnder(std::string_view key, const Items& items, Write write) {
    std::vector<std::string> written;
    written.reserve(items.size());
    for (const auto& item : items) written.push_back(write(item));
    return fmt::format(", \"{}\": [{}]", key, fmt::join(written, ", "));
}

std::string written(const ClassDefinition& definition) {
    constexpr std::array symmetries{"all", "mirror", "none"};
    const auto pair = [](Offset offset) { return fmt::format("[{}, {}]", offset.dx, offset.dy); };
    std::string text = "{\"name\": " + json::literal(definition.name);
    if (!definition.symbol.empty()) text += ", \"symbol\": " + json::literal(definition.symbol);
    if (!definition.extends.empty()) text += ", \"extends\": " + json::literal(definition.extends);
    if (!definition.leaps.empty()) text += listUnder("leaps", definition.leaps, pair);
    if (!definition.rides.empty()) text += listUnder("rides", definition.rides, pair);
    if (definition.symmetry != Symmetry::All) {
        text += fmt::format(R"(, "symmetry": "{}")", symmetries[indexOf(definition.symmetry)]);
    }
    if (!definition.picture.empty()) text += ", \"picture\": " + json::literal(definition.picture);
    return text + "}";
}

std::string written(const Constraint& constraint) {
    const auto area = [](Area each) { return json::literal(nameOf(each)); };
    const auto point = [](Offset step) {
        return json::literal(std::ranges::find(compass, step, &CompassPoint::step)->name);
    };
    std::string text;
    if (constraint.directions) text += listUnder("directions", *constraint.directions, point);
    if (!constraint.region.empty()) text += listUnder("region", constraint.region, area);
    if (!constraint.prefers.empty()) text += listUnder("prefers", constraint.prefers, area);
    return text;
}

void writePieces(std::string& text, const Scene& scene) {
    std::vector<std::string> classNames;
    for (const ClassId kind : scene.ontology().ids())
        classNames.push_back(json::literal(scene.ontology()[kind].name()));

    text += ",\n \"pieces\": [";
    for (const PieceId piece : scene.pieces()) {
        text += indexOf(piece) == 0 ? "\n  {\"class\": " : ",\n  {\"class\": ";
        text += classNames[indexOf(scene.kindOf(piece))];
        if (scene.isPlaced(piece)) text += R"(, "at": ")" + nameOf(scene.squareOf(piece)) + '"';
        if (scene.isPinned(piece)) text += ", \"pinned\": true";
        text += written(scene.constraintOf(piece));
        if (const auto own = scene.scripts().byPiece.find(piece); own != scene.scripts().byPiece.end())
            text += ", \"script\": " + json::literal(own->second);
        text += '}';
    }
    text += ']';
}

std::vector<std::string> fieldsOf(const RunSettings& run) {
    std::vector<std::string> fields;
    if (run.method) fields.push_back(parts::written(*run.method));
    if (run.idleScript && !(run.method && run.method->strategy->sourceParameter()))
        fields.push_back("\"script\": " + json::literal(*run.idleScript));
    if (run.seed) fields.push_back(fmt::format("\"seed\": {}", *run.seed));
    if (run.timeLimit) fields.push_back(fmt::format("\"time-limit\": {}", run.timeLimit->count()));
    if (run.stepLimit) fields.push_back(fmt::format("\"step-limit\": {}", *run.stepLimit));
    return fields;
}

}  // namespace

std::string parts::written(const Method& method) {
    std::vector<std::string> settings;
    settings.reserve(method.strategy->parameters.size());
    for (const Parameter& parameter : method.strategy->parameters)
        settings.push_back(
            fmt::format("\"{}\": {}", parameter.name, json::valueOf(method.parameters[parameter.name])));
    std::string text = fmt::format(R"("strategy": "{}", "parameters": {{{}}})", method.strategy->id,
                                   fmt::join(settings, ", "));
    if (const Parameter* const source = method.strategy->sourceParameter())
        text += ", \"script\": " + json::literal(method.parameters.source(source->name).text);
    return text;
}

std::string parts::written(const Scene& scene) {
    std::string text = fmt::format(R"("width": {}, "height": {})", scene.size().width, scene.size().height);
    std::vector<std::string> classes;
    for (const PieceClass& kind : scene.ontology().userClasses())
        classes.push_back(queenlab::written(kind.definition()));
    if (!classes.empty()) text += fmt::format(",\n \"classes\": [\n  {}]", fmt::join(classes, ",\n  "));
    writePieces(text, scene);
    std::vector<std::string> scripts;
    for (const auto& [kind, script] : scene.scripts().byClass)
        scripts.push_back(json::literal(scene.ontology()[kind].name()) + ": " + json::literal(script));
    if (!scripts.empty()) text += fmt::format(",\n \"scripts\": {{\n  {}}}", fmt::join(scripts, ",\n  "));
    return text;
}

std::string writeDocument(const StoredDocument& document) {
    std::string text = fmt::format(R"({{"format": "queenlab", "version": {}, {})", documentVersion,
                                   parts::written(document.scene));
    if (const auto run = fieldsOf(document.run); !run.empty()) {
        text += fmt::format(",\n \"run\": {{{}}}", fmt::join(run, ", "));
    }
    if (!document.notes.empty()) text += ",\n \"notes\": " + json::literal(document.notes);
    if (document.view != OpeningView{})
        text += fmt::format(",\n \"view\": {{\"overlay\": {}, \"panel\": {}}}",
                            json::literal(document.view.overlay), json::literal(document.view.panel));
    if (document.experiment) text += ",\n \"experiment\": " + parts::written(*document.experiment);
    if (document.history) text += ",\n \"history\": " + parts::written(*document.history);
    text += "}\n";
    return text;
}

}  // namespace queenlab
