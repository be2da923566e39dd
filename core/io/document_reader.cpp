#include <algorithm>
#include <set>
#include <utility>

#include "core/io/document.h"
#include "core/io/document_parts.h"
#include "core/io/json.h"
#include "core/io/picture.h"
#include "core/model/limits.h"
#include "core/model/validation.h"
#include "core/model/words.h"
#include "core/strategies/catalogue.h"

namespace queenlab {
namespace {

std::vector<Offset> readOffsets(const QJsonValue& value) {
    std::vector<Offset> offsets;
    json::forEach(json::array(value), "offset", [&](const QJsonValue& item) {
        const QJsonArray pair = json::array(item);
        if (pair.size() != 2) throw InputError("expected two numbers, as in [1, 2]");
        const auto read = [](const QJsonValue& number) {
            return static_cast<int>(json::whole(number, -limits::queensSide, limits::queensSide));
        };
        offsets.push_back({read(pair[0]), read(pair[1])});
    });
    return offsets;
}

Symmetry readSymmetry(const QJsonValue& value) {
    const std::string word = lowerCase(trimmed(json::text(value)));
    if (word == "all") return Symmetry::All;
    if (word == "mirror") return Symmetry::Mirror;
    if (word == "none") return Symmetry::None;
    throw InputError("{} is not all, mirror or none", inQuotes(word));
}

Square readSquare(const QJsonValue& value) {
    const std::string name = json::text(value);
    if (const auto square = squareNamed(name)) return *square;
    throw InputError("{} is not a square, such as \"a1\"", inQuotes(name));
}

std::vector<Area> readAreas(const QJsonValue& value) {
    std::vector<Area> areas;
    for (const auto& item : json::array(value)) {
        const std::string name = json::text(item);
        const auto area = areaNamed(name);
        if (!area) throw InputError(R"({} is not an area, such as "a1:d8" or "c5")", inQuotes(name));
        areas.push_back(*area);
    }
    return areas;
}

/// In the compass's order, so that two lists of the same points are equal.
std::vector<Offset> readDirections(const QJsonValue& value) {
    std::set<const CompassPoint*> points;
    for (const auto& item : json::array(value)) {
        const std::string name = json::text(item);
        const auto* const point =
            std::ranges::find(compass.data(), compass.data() + compass.size(), lowerCase(trimmed(name)),
                              [](const CompassPoint& each) { return lowerCase(each.name); });
        if (point == compass.data() + compass.size()) {
            throw InputError("{} is not a compass point: N, NE, E, SE, S, SW, W or NW", inQuotes(name));
        }
        points.insert(point);
    }
    std::vector<Offset> steps;
    steps.reserve(points.size());
    for (const CompassPoint* point : points) steps.push_back(point->step);
    return steps;
}

std::vector<Assignment> readAssignments(const QJsonValue& value) {
    std::vector<Assignment> assignments;
    const QJsonObject given = json::object(value);
    for (auto each = given.begin(); each != given.end(); ++each) {
        const std::string name = each.key().toStdString();
        assignments.push_back({name, within(name, [&] { return json::setting(each.value()); })});
    }
    return assignments;
}

std::string readScript(const QJsonValue& value) {
    std::string script = json::text(value);
    checkScript(script);
    return script;
}

class Reader {
public:
    explicit Reader(Warnings& warnings) : warnings_(&warnings) {}

    StoredDocument document(const QJsonObject& root) {
        checkFormat(root);
        warnOfUnknownKeys(root, "the document",
                          {"format", "version", "width", "height", "classes", "pieces", "scripts", "run",
                           "notes", "history", "experiment", "view"});
        StoredDocument document{scene(root)};
        json::ifGiven(root, "run",
                      [&](const QJsonValue& run) { document.run = settings(run, document.scene); });
        json::ifGiven(root, "notes", [&](const QJsonValue& notes) { document.notes = json::text(notes); });
        json::ifGiven(root, "view", [&](const QJsonValue& value) {
            const QJsonObject view = json::object(value);
            warnOfUnknownKeys(view, "\"view\"", {"overlay", "panel"});
            json::ifGiven(view, "overlay", [&](const QJsonValue& name) {
                document.view.overlay = lowerCase(json::text(name));
            });
            json::ifGiven(view, "panel",
                          [&](const QJsonValue& name) { document.view.panel = lowerCase(json::text(name)); });
        });
        json::ifGiven(root, "experiment", [&](const QJsonValue& design) {
            document.experiment = parts::readDesign(json::object(design), document.scene, *warnings_);
        });
        json::ifGiven(root, "history", [&](const QJsonValue& history) {
            document.history =
                std::make_shared<const Record>(parts::readRecord(json::object(history), *warnings_));
        });
        if (document.history && !document.historyFits()) {
            document.history.reset();
            warnings_->emplace_back(
                "the saved run is left out, since the scene or its settings were changed after it");
        }
        return document;
    }
    static void checkFormat(const QJsonObject& root) {
        json::required(root, "format", [](const QJsonValue& format) {
            const std::string name = json::text(format);
            if (lowerCase(trimmed(name)) != "queenlab")
                throw InputError("{} is not \"queenlab\"", inQuotes(name));
        });
        json::required(root, "version", [](const QJsonValue& given) {
            if (const std::int64_t version = json::whole(given, 1); version > documentVersion) {
                throw InputError(
                    "{} is newer than this program, which reads up to version {}; update QueenLab", version,
                    documentVersion);
            }
        });
    }

    void warnOfUnknownKeys(const QJsonObject& object, std::string_view place,
                           std::initializer_list<const char*> known) {
        json::warnOfUnknownKeys(object, place, known, *warnings_);
    }

    Scene scene(const QJsonObject& root) {
        std::int64_t width = 0;
        std::int64_t height = 0;
        json::required(root, "width", [&](const QJsonValue& value) { width = json::whole(value); });
        json::required(root, "height", [&](const QJsonValue& value) { height = json::whole(value); });

        QJsonArray classes;
        QJsonArray pieces;
        json::ifGiven(root, "classes", [&](const QJsonValue& value) { classes = json::array(value); });
        json::required(root, "pieces", [&](const QJsonValue& value) { pieces = json::array(value); });

        std::vector<ClassDefinition> definitions;
        json::forEach(classes, "class",
                      [&](const QJsonValue& value) { definitions.push_back(definition(value)); });
        Scene scene(checkedSize(width, height), std::make_shared<const Ontology>(std::move(definitions)));
        checkLimits(scene.size(), pieces.size(), true);
        json::forEach(pieces, "piece", [&](const QJsonValue& value) { addPieces(scene, value); });
        json::ifGiven(root, "scripts", [&](const QJsonValue& value) {
            const QJsonObject scripts = json::object(value);
            for (auto each = scripts.begin(); each != scripts.end(); ++each) {
                const std::string name = each.key().toStdString();
                scene.setScript(scene.ontology().named(name),
                                within(name, [&] { return readScript(each.value()); }));
            }
        });
        validate(scene);
        return scene;
    }

    ClassDefinition definition(const QJsonValue& value) {
        const QJsonObject given = json::object(value);
        warnOfUnknownKeys(given, "a class",
                          {"name", "symbol", "extends", "leaps", "rides", "symmetry", "picture"});
        ClassDefinition read;
        json::required(given, "name", [&](const QJsonValue& each) { read.name = json::text(each); });
        json::ifGiven(given, "symbol", [&](const QJsonValue& each) { read.symbol = json::text(each); });
        json::ifGiven(given, "extends", [&](const QJsonValue& each) { read.extends = json::text(each); });
        json::ifGiven(given, "leaps", [&](const QJsonValue& each) { read.leaps = readOffsets(each); });
        json::ifGiven(given, "rides", [&](const QJsonValue& each) { read.rides = readOffsets(each); });
        json::ifGiven(given, "symmetry", [&](const QJsonValue& each) { read.symmetry = readSymmetry(each); });
        json::ifGiven(given, "picture",
                      [&](const QJsonValue& each) { read.picture = checkedPicture(json::text(each)); });
        return read;
    }

    void addPieces(Scene& scene, const QJsonValue& value) {
        const Piece read = piece(value, scene.ontology());
        const bool several = json::ifGiven(value.toObject(), "count", [&](const QJsonValue& given) {
            const std::int64_t count = json::whole(given, 0, limits::queensSide);
            if (read.at != offBoard || read.pinned || !read.constraint.empty() || !read.script.empty())
                throw InputError("it goes only with \"class\", for pieces that are off the board");
            checkLimits(scene.size(), std::ssize(*scene.position()) + count,
                        scene.ontology()[read.kind].attacksLikeQueen());
            scene.addOffBoard(read.kind, static_cast<std::size_t>(count));
        });
        if (!several) scene.add(read);
    }

    Piece piece(const QJsonValue& value, const Ontology& ontology) {
        const QJsonObject given = json::object(value);
        warnOfUnknownKeys(given, "a piece",
                          {"class", "at", "pinned", "directions", "region", "prefers", "script", "count"});
        Piece read;
        Constraint& bounds = read.constraint;
        json::required(given, "class",
                       [&](const QJsonValue& each) { read.kind = ontology.named(json::text(each)); });
        json::ifGiven(given, "at", [&](const QJsonValue& each) { read.at = readSquare(each); });
        json::ifGiven(given, "pinned", [&](const QJsonValue& each) { read.pinned = json::flag(each); });
        json::ifGiven(given, "directions",
                      [&](const QJsonValue& each) { bounds.directions = readDirections(each); });
        json::ifGiven(given, "script", [&](const QJsonValue& each) { read.script = readScript(each); });
        json::ifGiven(given, "prefers", [&](const QJsonValue& each) { bounds.prefers = readAreas(each); });
        json::ifGiven(given, "region", [&](const QJsonValue& each) {
            bounds.region = readAreas(each);
            if (bounds.region.empty())
                throw InputError("it is empty; leave the key out to allow the whole board");
        });
        return read;
    }

    RunSettings settings(const QJsonValue& value, const Scene& scene) {
        const QJsonObject given = json::object(value);
        warnOfUnknownKeys(given, "\"run\"",
                          {"strategy", "parameters", "script", "seed", "time-limit", "step-limit"});
        RunSettings read = parts::readMethod(given, scene);
        json::ifGiven(given, "seed", [&](const QJsonValue& each) {
            read.seed = static_cast<std::uint64_t>(json::whole(each, 0));
        });
        json::ifGiven(given, "step-limit",
                      [&](const QJsonValue& each) { read.stepLimit = json::whole(each, 0); });
        json::ifGiven(given, "time-limit",
                      [&](const QJsonValue& each) { read.timeLimit = Duration(json::seconds(each)); });
        return read;
    }

private:
    Warnings* warnings_;
};

}  // namespace

Scene parts::readScene(const QJsonObject& given, Warnings& warnings) {
    return Reader(warnings).scene(given);
}

RunSettings parts::readMethod(const QJsonObject& given, const Scene& scene) {
    RunSettings read;
    json::ifGiven(given, "script", [&](const QJsonValue& each) { read.idleScript = readScript(each); });
    json::ifGiven(given, "strategy", [&](const QJsonValue& each) {
        read.method = read.methodFor(strategyNamed(json::text(each)));
    });
    json::ifGiven(given, "parameters", [&](const QJsonValue& each) {
        std::vector<Assignment> assignments = readAssignments(each);
        for (Assignment& assignment : assignments) assignment.content = read.idleScript;
        read.method = read.method.value_or(defaultMethod(scene)).with(assignments);
    });
    if (read.method && read.method->strategy->sourceParameter()) read.idleScript.reset();
    return read;
}

StoredDocument readDocument(std::string_view json, Warnings& warnings) {
    return Reader(warnings).document(json::parseObject(json));
}

}  // namespace queenlab
