#include "app/options/request.h"

#include "core/io/files.h"
#include "core/io/scene_recipe.h"
#include "core/model/input_error.h"
#include "core/model/words.h"
#include "core/strategies/catalogue.h"

namespace queenlab {
namespace {

std::optional<Base> requestedBase(const Options& options) {
    if (!options.base) return std::nullopt;
    if (*options.base != "0" && *options.base != "1")
        throw InputError("--base: {} is not 0 or 1", inQuotes(*options.base));
    return *options.base == "0" ? Base::Zero : Base::One;
}

StoredDocument requestedScene(const Options& options, Warnings& warnings,
                              const std::optional<Scene>& fallback) {
    const bool recipe = options.size || options.pieces;
    if ((options.file && options.position) || ((options.file || options.position) && recipe)) {
        throw InputError("give only one scene: a file, --position, or --size with --pieces");
    }
    const std::optional<Base> base = requestedBase(options);
    if (options.file) return openScene(*options.file, base, warnings);
    if (options.position)
        return within("--position", [&] { return readScene(*options.position, base, warnings); });
    if (!recipe) {
        if (fallback) return {*fallback};
        throw InputError("give a scene: a file, - for standard input, --position TEXT or --size N");
    }
    const BoardSize size =
        options.size ? within("--size", [&] { return readSize(*options.size); }) : BoardSize{};
    if (!options.pieces) return {sceneWith(size, {{queenClass, size.width}})};
    return {within("--pieces", [&] { return sceneWith(size, readPieceCounts(*options.pieces)); })};
}

void overrule(RunSettings& run, const Options& options, const Scene& scene) {
    if (options.strategy) {
        const StrategyInfo& strategy = strategyNamed(*options.strategy);
        if (!run.method || run.method->strategy != &strategy) run.method = run.methodFor(strategy);
    }
    if (!options.assignments.empty()) {
        run.method = within("--set", [&] {
            const Method method = run.method.value_or(defaultMethod(scene));
            std::vector<Assignment> assignments;
            assignments.reserve(options.assignments.size());
            for (const std::string& typed : options.assignments)
                assignments.push_back(withContent(readAssignment(typed), *method.strategy));
            return method.with(assignments);
        });
    }
    if (options.seed)
        run.seed = static_cast<std::uint64_t>(within("--seed", [&] { return readCount(*options.seed); }));
    if (options.stepLimit)
        run.stepLimit = within("--step-limit", [&] { return readCount(*options.stepLimit); });
    if (options.timeLimit)
        run.timeLimit = within("--time-limit", [&] { return readDuration(*options.timeLimit); });
}

}  // namespace

StoredDocument requestedDocument(const Options& options, Warnings& warnings,
                                 const std::optional<Scene>& fallback) {
    StoredDocument document = requestedScene(options, warnings, fallback);
    for (const std::string& squares : options.pins) {
        document.scene = within("--pin", [&] { return withPins(std::move(document.scene), squares); });
    }
    overrule(document.run, options, document.scene);
    if (document.history && !document.historyFits()) document.history.reset();
    return document;
}

}  // namespace queenlab
