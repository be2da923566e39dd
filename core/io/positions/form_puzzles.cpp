/// Puzzles as courses set them: coloured areas, lizards among trees, and CSPLib's parameter files.
#include <QRegularExpression>
#include <algorithm>
#include <set>

#include "core/exact/areas_puzzle.h"
#include "core/io/positions/forms.h"
#include "core/io/positions/ranks.h"
#include "core/io/positions/scene_recipe.h"
#include "core/model/limits.h"
#include "core/model/validation.h"
#include "core/model/words.h"

namespace queenlab::forms {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

/// The words of a row; or, if it is one word, its characters.
std::vector<std::string_view> labelsIn(std::string_view row) {
    std::vector<std::string_view> words = wordsOf(row);
    if (words.size() != 1) return words;
    const std::string_view run = words.front();
    words.clear();
    for (std::size_t i = 0; i < run.size(); ++i) words.push_back(run.substr(i, 1));
    return words;
}

struct LabelRow {
    std::uint32_t line;
    std::vector<std::string_view> labels;
};

/// Nothing unless there are as many different labels as rows: all letters, or all numbers.
std::optional<Terrain> areasOf(std::span<const LabelRow> rows) {
    const auto side = static_cast<int>(rows.size());
    Terrain terrain({side, side});
    std::map<std::string_view, AreaId> areas;
    std::set<bool> kinds;
    for (int row = 0; row < side; ++row) {
        for (int file = 0; file < side; ++file) {
            const std::string_view label =
                rows[static_cast<std::size_t>(row)].labels[static_cast<std::size_t>(file)];
            const bool numeric = madeOf(label, decimalDigits);
            const AreaId area = areas.try_emplace(label, static_cast<AreaId>(areas.size() + 1)).first->second;
            kinds.insert(numeric);
            const bool isLabel =
                numeric || (label.size() == 1 && madeOf(lowerCase(label), "abcdefghijklmnopqrstuvwxyz"));
            if (std::ssize(areas) > side || kinds.size() > 1 || !isLabel) return std::nullopt;
            terrain.paint({{file, side - 1 - row}, {file, side - 1 - row}}, area);
        }
    }
    return std::ssize(areas) == side ? std::optional(std::move(terrain)) : std::nullopt;
}

struct DrawnAreas {
    std::vector<Terrain> boards;
    std::vector<std::uint32_t> lines;
};

/// Nested lists and strings may have several rows on a line.
std::vector<std::string_view> labelRowsOn(const Line& line) {
    if (line.kind == Line::Kind::Blank || line.kind == Line::Kind::Rule || madeOf(line.data, wordSeparators))
        return {};
    const bool quotedRuns = holds(line.data, "\"") && firstWordOf(line.data.substr(0, 100)).size() > 2;
    std::vector<std::string_view> rows = quotedRuns ? wordsOf(line.data) : wordsOf(line.data, "[]");
    std::erase_if(rows, [](std::string_view row) { return madeOf(row, wordSeparators); });
    return rows;
}

/// Each run of n rows of n labels.
DrawnAreas drawnAreasIn(const Text& text) {
    constexpr std::size_t longestRow = 8 * static_cast<std::size_t>(limits::areas);
    DrawnAreas drawn;
    std::vector<LabelRow> run;
    const auto take = [&](std::uint32_t line, std::string_view row) {
        std::vector<std::string_view> labels =
            row.size() > longestRow ? std::vector<std::string_view>() : labelsIn(row);
        if (!run.empty() && run.front().labels.size() != labels.size()) run.clear();
        if (labels.size() < 3 || std::cmp_greater(labels.size(), limits::areas)) return;
        run.push_back({line, std::move(labels)});
        if (run.size() < run.front().labels.size()) return;
        if (std::optional<Terrain> terrain = areasOf(run)) {
            drawn.boards.push_back(std::move(*terrain));
            for (const LabelRow& each : std::exchange(run, {})) drawn.lines.push_back(each.line);
        } else {
            // The first may have been a title. A long run of rows that are no areas is not tried row by row.
            run.erase(run.begin(), run.front().line <= 3 ? run.begin() + 1 : run.end());
        }
    };
    for (const Line& line : text.lines()) {
        for (const std::string_view row : labelRowsOn(line)) take(line.number, row);
    }
    for (const Line& line : text.lines()) {
        if (!drawn.boards.empty() && line.isData() && madeOf(line.data, wordSeparators))
            drawn.lines.push_back(line.number);
    }
    std::ranges::sort(drawn.lines);
    return drawn;
}

/// The side-by-side squares that are in one area, against how many it takes to join each area up.
double cohesionOf(const Terrain& terrain) {
    std::int64_t alike = 0;
    for (std::size_t index = 0; std::cmp_less(index, terrain.size().squares()); ++index) {
        const Square square = terrain.size().squareAt(index);
        for (const Square next : {square + Offset{1, 0}, square + Offset{0, 1}})
            alike += terrain.size().contains(next) && terrain.areaAt(next) == terrain.areaAt(square) ? 1 : 0;
    }
    return static_cast<double>(alike) / static_cast<double>(terrain.size().squares() - terrain.size().width);
}

/// In a list of solutions no row has a number twice.
bool hasRepeatInARow(const Terrain& terrain) {
    std::set<std::pair<int, AreaId>> seen;
    for (std::size_t index = 0; std::cmp_less(index, terrain.size().squares()); ++index) {
        const Square square = terrain.size().squareAt(index);
        if (!seen.emplace(square.rank, terrain.areaAt(square)).second) return true;
    }
    return false;
}

struct Lettings {
    std::map<std::string, std::vector<std::int64_t>> values;
    std::vector<std::uint32_t> lines;
};

/// Essence's "letting n = 8", and MiniZinc's "n = 8;".
Lettings parametersIn(const Text& text) {
    static const QRegularExpression statement(
        QStringLiteral(
            R"((?:^|;)[ \t"]*(?:letting\s+)?([a-z_]\w*)\s*(?:=|\sbe\s)\s*(\[[^a-z=]*\]|-?\d+(?![.\d])(?=[ \t,"]*(?:[;$%#\n]|\z))))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    Lettings found;
    // In Latin-1, places are those of the bytes.
    for (const QRegularExpressionMatch& each :
         statement.globalMatch(QString::fromLatin1(text.all().data(), std::ssize(text.all())))) {
        const std::string name = each.captured(1).toLower().toStdString();
        const std::uint32_t first = text.lineAt(static_cast<std::size_t>(each.capturedStart(1)));
        if (!std::set<std::string>{"n", "init", "numdiags", "diags", "blocks"}.contains(name)) continue;
        if (found.values.contains(name)) throw InputError("line {}: {} is given twice", first, name);
        found.values[name] = within(fmt::format("line {}: {}", first, name), [&] {
            const std::string value = each.captured(2).toStdString();
            innermostGroups(value);
            return numbersIn(value);
        });
        for (std::uint32_t line = first;
             line <= text.lineAt(static_cast<std::size_t>(each.capturedEnd() - 1)); ++line)
            found.lines.push_back(line);
    }
    return found;
}

/// Calls `use` with each two numbers.
template <class Use>
void forEachTwo(const Lettings& given, const std::string& name, Use use) {
    const auto found = given.values.find(name);
    if (found == given.values.end()) return;
    if (found->second.size() % 2 != 0)
        throw InputError("{}: it needs pairs of numbers, and has {} numbers", name, found->second.size());
    for (std::size_t i = 0; i < found->second.size(); i += 2)
        within(fmt::format("{}: pair {}", name, (i / 2) + 1),
               [&] { use(static_cast<std::int64_t>(i / 2), found->second[i], found->second[i + 1]); });
}

Square squareAtRow(std::int64_t row, std::int64_t column, int first, int n) {
    if (std::min(row, column) < first || std::max(row, column) >= n + first)
        throw InputError("it is not a row and a column from {} to {}", first, n - 1 + first);
    return {static_cast<int>(column) - first, static_cast<int>(row) - first};
}

void closeDiagonal(Terrain& terrain, std::int64_t number, std::int64_t kind) {
    const int n = terrain.size().width;
    if ((kind != 0 && kind != 1) || number < 0 || number > 2 * (std::int64_t{n} - 1))
        throw InputError("it is not a diagonal from 0 to {}, and then 0 or 1", 2 * (n - 1));
    for (int x = 0; x < n; ++x) {
        const Square square{x,
                            kind == 1 ? static_cast<int>(number) - x : x - static_cast<int>(number) + n - 1};
        if (terrain.size().contains(square)) terrain.paint({square, square}, Ground::Closed);
    }
}

}  // namespace

bool seemsConnectedAreas(const Text& text) {
    const std::vector<Terrain> boards = drawnAreasIn(text).boards;
    return !boards.empty() && cohesionOf(boards.front()) >= 1 && hasRepeatInARow(boards.front());
}

std::optional<Fit> readAreas(const Text& text, const ReadOptions& options) {
    auto drawn = std::make_shared<DrawnAreas>(drawnAreasIn(text));
    if (drawn->boards.empty() ||
        (options.as.empty() && !hasRepeatInARow(drawn->boards.front()) && holds(text.data(), decimalDigits)))
        return std::nullopt;
    return Fit{[drawn](std::size_t board) { return Reading{areasPuzzleOn(drawn->boards[board])}; },
               drawn->boards.size(), drawn->lines};
}

std::optional<Fit> readLizards(const Text& text, const ReadOptions& options) {
    std::vector<const Line*> lines;
    for (const Line& line : text.lines()) {
        if (line.isData() && lines.size() <= 2 + static_cast<std::size_t>(limits::mixedSide))
            lines.push_back(&line);
    }
    const auto numberOn = [&lines](std::size_t place) {
        const std::vector<std::string_view> words = wordsOf(lines[place]->data.substr(0, 100));
        return words.size() == 1 ? wholeNumber(words.front()).value_or(-1) : -1;
    };
    if (lines.size() < 3 || numberOn(0) < 1 || numberOn(1) < 0 || !madeOf(lines[2]->data, "012 \t,;\""))
        return std::nullopt;
    const auto isMethod = [&lines](const Line& line) {
        const std::vector<std::string_view> words = wordsOf(line.whole);
        return &line < lines.front() && words.size() == 1 &&
               std::set<std::string>{"bfs", "dfs", "sa"}.contains(lowerCase(words.front()));
    };
    const auto method = std::ranges::find_if(text.lines(), isMethod);
    if (method == text.lines().end() && options.as.empty() &&
        (numberOn(0) < 3 || std::ssize(labelsIn(lines[2]->data)) != numberOn(0) ||
         std::ssize(lines) != numberOn(0) + 2))
        return std::nullopt;
    if (std::ssize(lines) - 2 != numberOn(0))
        throw InputError("line {} gives a side of {}, but {} follow", lines[0]->number, numberOn(0),
                         counted(std::ssize(lines) - 2, "row"));

    std::vector<Rank> ranks;
    std::vector<std::uint32_t> used{method == text.lines().end() ? 0 : method->number, lines[0]->number,
                                    lines[1]->number};
    for (const Line* line : std::span(lines).subspan(2)) {
        Rank& rank = ranks.emplace_back(Rank{fmt::format("line {}", used.emplace_back(line->number))});
        for (const std::string_view cell : labelsIn(line->data)) {
            if (cell != "0" && cell != "2")
                throw InputError("{}: {} is not 0 for an empty square or 2 for a wall", rank.place,
                                 inQuotes(cell));
            rank.add(cell == "2" ? Ground::Wall : Ground::Open);
        }
        if (rank.width != numberOn(0))
            throw InputError("{} has {}, but the board is {} wide", rank.place, counted(rank.width, "square"),
                             numberOn(0));
    }
    return only({withMorePieces(sceneOfRanks(ranks), {{queenClass, numberOn(1)}})}, std::move(used));
}

std::optional<Fit> readParameters(const Text& text, const ReadOptions& /*options*/) {
    const std::string opening = lowerCase(text.all().substr(0, 2000));
    const bool isEssence = opening.find("letting") != std::string::npos;
    if (!isEssence && !(holds(opening, "n") && holds(opening, "="))) return std::nullopt;
    Lettings given = parametersIn(text);
    const auto isLeft = [&given](const Line& line) {
        return line.isData() && !std::ranges::binary_search(given.lines, line.number);
    };
    if (!isEssence && (!given.values.contains("n") ||
                       (given.values.size() == 1 && std::ranges::any_of(text.lines(), isLeft))))
        return std::nullopt;
    if (!given.values.contains("n") || given.values["n"].size() != 1)
        throw InputError(R"(a CSPLib problem needs its size, as in "letting n = 8")");
    for (const Line& line : text.lines()) {
        if (lowerCase(trimmed(line.whole).substr(0, 7)) == "letting" &&
            !std::ranges::binary_search(given.lines, line.number))
            throw InputError(
                "line {}: {} does not give n, init, numdiags, diags or blocks; it may be truncated",
                line.number, inQuotes(trimmed(line.whole)));
    }

    const BoardSize size = checkedSize(given.values["n"].front(), given.values["n"].front());
    Terrain terrain(size);
    std::vector<Piece> pins;
    forEachTwo(given, "init", [&](std::int64_t, std::int64_t row, std::int64_t column) {
        pins.push_back({queenClass, squareAtRow(row, column, 0, size.width)});
    });
    forEachTwo(given, "blocks", [&](std::int64_t, std::int64_t row, std::int64_t column) {
        const Square square = squareAtRow(row, column, 1, size.width);
        terrain.paint({square, square}, Ground::Closed);
    });
    const std::int64_t listed = given.values.contains("diags") ? std::ssize(given.values["diags"]) / 2 : 0;
    const std::int64_t wanted = given.values.contains("numdiags") && !given.values["numdiags"].empty()
                                    ? given.values["numdiags"].front()
                                    : listed;
    if (wanted < 0 || wanted > listed)
        throw InputError("numdiags is {}, but diags has {}", wanted, counted(listed, "pair"));
    forEachTwo(given, "diags", [&](std::int64_t place, std::int64_t number, std::int64_t kind) {
        if (place < wanted) closeDiagonal(terrain, number, kind);
    });

    std::ranges::sort(pins, {}, &Piece::at);
    Reading reading{sceneOf(size.width, size.height, pins)};
    reading.scene.setTerrain(std::move(terrain));
    reading.scene = filledUp(reading.scene);
    validate(reading.scene);
    if (wanted < listed)
        reading.warnings.push_back(fmt::format("numdiags is {}, so the other {} of diags {} passed over",
                                               wanted, counted(listed - wanted, "pair"),
                                               listed - wanted == 1 ? "is" : "are"));
    return only(std::move(reading), std::move(given.lines));
}

}  // namespace queenlab::forms
