/// Writes a document's `history`. docs/formats.md describes it.
#include <fmt/format.h>

#include "core/io/document_parts.h"
#include "core/io/json.h"

namespace queenlab {
namespace {

std::string wordFor(Square square) {
    return square == offBoard ? "-" : nameOf(square);
}

template <class Items, class Write>
std::string joined(const Items& items, std::string_view joint, Write write) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : std::string(joint)) + write(item);
    return text;
}

std::string countersOf(const Counters& counters) {
    std::vector<std::string> fields;
    for (std::size_t i = 0; i < counterNames.size(); ++i) {
        if (const std::int64_t count = counters[static_cast<Counter>(i)]; count > 0)
            fields.push_back(fmt::format("\"{}\": {}", counterNames[i], count));
    }
    return fmt::format("\"counters\": {{{}}}", fmt::join(fields, ", "));
}

/// Most positions of a run are of one puzzle, so each puzzle is written once.
class PuzzleTable {
public:
    /// The keys `step`, `scene` and `at`.
    std::string moment(Step step, const Scene& scene) {
        const auto same = [&scene](const Scene& each) {
            return each.samePuzzle(scene) && each.scripts() == scene.scripts();
        };
        const auto number = std::ranges::find_if(puzzles_, same) - puzzles_.begin();
        if (number == std::ssize(puzzles_)) puzzles_.push_back(scene);
        return fmt::format(R"("step": {}, "scene": {}, "at": "{}")", step, number + 1,
                           joined(*scene.position(), " ", wordFor));
    }

    std::string text() const {
        return joined(puzzles_, ",\n", [](const Scene& scene) {
            const std::string origins = joined(scene.constraints(), " ",
                                               [](const auto& each) { return wordFor(each.second.origin); });
            return fmt::format(R"({{{}, "origins": "{}"}})", parts::written(scene), origins);
        });
    }

private:
    std::vector<Scene> puzzles_;
};

}  // namespace

std::string parts::written(const Record& record) {
    PuzzleTable puzzles;
    std::vector<std::string> fields{
        fmt::format(R"("seed": {}, "steps": {}, "shown": {}, "seconds": {:.6f}, "thinned": {}, {})",
                    record.seed, record.steps, record.shown, record.searchTime.count(),
                    record.timeline.thinned(), countersOf(record.counters))};
    const auto addList = [&fields](std::string_view key, const auto& items, auto write) {
        fields.push_back(fmt::format("\"{}\": [\n   {}]", key, joined(items, ",\n   ", write)));
    };
    const auto addCurve = [&fields](std::string_view key, const std::vector<CurvePoint>& points) {
        const auto pair = [](CurvePoint point) { return fmt::format("[{:.0f},{:.0f}]", point.x, point.y); };
        fields.push_back(fmt::format("\"{}\": [{}]", key, joined(points, ",", pair)));
    };
    const auto landmark = [&puzzles](const Landmark& best) {
        return "{" + puzzles.moment(best.step, best.scene) + "}";
    };

    if (record.ending) {
        fields.push_back(fmt::format(R"("outcome": "{}", "reason": {})", nameOf(record.ending->outcome),
                                     json::literal(record.ending->reason)));
    }
    addList("legs", record.legs, [&puzzles](const Leg& leg) {
        return fmt::format(R"({{{}, "cause": {}, "replays": {}, {}, {}}})",
                           puzzles.moment(leg.step, leg.scene), json::literal(leg.cause), leg.replayable,
                           countersOf(leg.counters), written(leg.method));
    });
    addList("keyframes", record.timeline.stretches(), [&puzzles](const Timeline::Stretch& stretch) {
        const std::string moves = joined(stretch.moves, " ", [&stretch](const Timeline::Entry& move) {
            return fmt::format("{}:{}:{}", stretch.first + move.stepsIn, indexOf(move.piece) + 1,
                               wordFor(move.to));
        });
        return fmt::format(R"({{{}, "moves": "{}"}})", puzzles.moment(stretch.first, stretch.keyframe),
                           moves);
    });
    fields.push_back("\"best\": " + landmark(record.best));
    addList("improvements", record.bests, landmark);
    addList("log", record.log, [](const std::shared_ptr<const Account>& told) {
        return fmt::format(R"({{"step": {}, "line": {}, "text": {}}})", told->step, told->line + 1,
                           json::literal(told->explanation));
    });
    addCurve("conflicts", record.conflicts);
    addCurve("unplaced", record.unplaced);
    addCurve("best-conflicts", record.bestConflicts);
    fields.push_back(fmt::format("\"scenes\": [\n{}]", puzzles.text()));
    return fmt::format("{{{}}}", fmt::join(fields, ",\n  "));
}

StoredDocument StoredDocument::ofRun(Record record, Limits limits) {
    StoredDocument document{record.sceneShown(),
                            RunSettings::of({record.legs.back().method, record.seed, limits})};
    document.history = std::make_shared<const Record>(std::move(record));
    return document;
}

bool StoredDocument::historyFits() const {
    return run.seed == history->seed && run.method == history->legs.back().method &&
           parts::written(scene) == parts::written(history->sceneShown());
}

}  // namespace queenlab
