/// Squares as two numbers each: in brackets, in a table of two columns, or as facts such as queen(1,2).
#include <QRegularExpression>
#include <algorithm>

#include "core/io/positions/forms.h"
#include "core/model/limits.h"
#include "core/model/words.h"

namespace queenlab::forms {
namespace {

struct Pair {
    std::int64_t row;
    std::int64_t column;
};

/// Whether the numbers count from 0 or from 1, where they do not show it, is `usual`.
Reading fromPairs(const std::vector<Pair>& pairs, Base usual, const ReadOptions& options) {
    std::int64_t least = limits::queensSide;
    std::int64_t most = 0;
    for (const auto [row, column] : pairs) {
        least = std::min({least, row, column});
        most = std::max({most, row, column});
    }
    const bool fillsFromOne = least == 1 && most == std::ssize(pairs) && most > 1;
    const Base base =
        options.base.value_or(least > 0 && (fillsFromOne || usual == Base::One) ? Base::One : Base::Zero);
    const int first = base == Base::One ? 1 : 0;
    if (least < first || most - first >= limits::queensSide)
        throw InputError("{} is not a row or a column, counted from {}", least < first ? least : most, first);

    std::vector<Piece> queens;
    queens.reserve(pairs.size());
    for (const auto [row, column] : pairs)
        queens.push_back(
            {queenClass, Square{static_cast<int>(column) - first, static_cast<int>(row) - first}});
    std::ranges::sort(queens, {}, &Piece::at);
    const std::int64_t side = std::max(std::ssize(pairs), most - first + 1);
    Reading reading{sceneOf(side, side, queens)};
    if (options.base || least == 0) return reading;

    reading.others.push_back({fmt::format("Count from {}", 1 - first), options});
    reading.others.back().options.base = base == Base::One ? Base::Zero : Base::One;
    if (!fillsFromOne || base != usual)
        reading.warnings.push_back(fmt::format(
            "the pairs hold no 0, and are read as counting from {}; give --base {} if they do not", first,
            1 - first));
    return reading;
}

/// Nothing unless each row is two whole numbers.
std::optional<std::vector<Pair>> pairsIn(const std::vector<std::string_view>& rows) {
    std::vector<Pair> pairs;
    for (const std::string_view row : rows) {
        const std::vector<std::string_view> words = wordsOf(row);
        const std::optional<std::int64_t> first = words.size() == 2 ? numberIn(words[0]) : std::nullopt;
        const std::optional<std::int64_t> second = first ? numberIn(words[1]) : std::nullopt;
        if (!first || !second) return std::nullopt;
        pairs.push_back({*first, *second});
    }
    return pairs;
}

enum class Leading : std::uint8_t { Row, Column };

/// What a heading such as "column,row" or "x y" says comes first.
std::optional<Leading> leadingIn(const Line& heading) {
    const auto axisOf = [](std::string_view word) -> std::optional<Leading> {
        const std::string name = lowerCase(word);
        if (name.starts_with("col") || name.starts_with("file") || name == "x" || name == "c")
            return Leading::Column;
        if (name.starts_with("row") || name.starts_with("rank") || name == "y" || name == "r")
            return Leading::Row;
        return std::nullopt;
    };
    const std::vector<std::string_view> words = wordsOf(heading.whole.substr(0, 100));
    return words.size() == 2 && axisOf(words[1]) && axisOf(words[0]) != axisOf(words[1]) ? axisOf(words[0])
                                                                                         : std::nullopt;
}

std::optional<Fit> readTable(const Text& text, const ReadOptions& options, Leading leading) {
    if (holds(text.data(), "[({:")) return std::nullopt;
    std::optional<Leading> stated;
    std::vector<std::string_view> rows;
    std::vector<std::uint32_t> lines;
    for (const Line& line : text.lines()) {
        const std::optional<Leading> heading = rows.empty() && !stated ? leadingIn(line) : std::nullopt;
        if (heading) stated = heading;
        if (!heading && line.isData() && wordsOf(line.data.substr(0, 100)).size() != 2) return std::nullopt;
        if (!heading && line.isData()) rows.push_back(line.data);
        if (heading || line.isData()) lines.push_back(line.number);
    }
    std::optional<std::vector<Pair>> pairs = rows.empty() ? std::nullopt : pairsIn(rows);
    if (!pairs) return std::nullopt;

    // With no heading, a first column that counts up is taken for the files, as the keys of a dict are.
    const bool countsUp = pairs->front().row <= 1 && pairs->front().row >= 0 &&
                          std::ranges::adjacent_find(*pairs, [](Pair one, Pair next) {
                              return next.row - 1 != one.row;
                          }) == pairs->end();
    const bool isOther = !stated && (rows.size() == 1 || madeOf(text.data(), "01.e+ \t\n,;|\""));
    if (options.as.empty() && (isOther || stated.value_or(countsUp ? Leading::Column : leading) != leading))
        return std::nullopt;
    for (Pair& pair : *pairs) pair = leading == Leading::Row ? pair : Pair{pair.column, pair.row};
    Reading reading = fromPairs(*pairs, Base::One, options);
    if (options.as.empty() && !stated) {
        reading.warnings.emplace_back(
            "the table has no heading, so its first column is read as the files; give --as row-column if it "
            "is the ranks");
        reading.others.push_back({"The first column is the ranks", options});
        reading.others.back().options.as = "row-column";
    }
    return only(std::move(reading), std::move(lines));
}

}  // namespace

bool isNestedPair(const Text& text) {
    const std::string_view data = trimmed(text.data());
    return data.size() < 100 && holds(data.substr(0, 1), "[({") && data.find_first_of("[(", 1) < 3 &&
           wordsOf(data).size() == 2;
}

std::optional<Fit> readPairs(const Text& text, const ReadOptions& options) {
    const std::string_view data = trimmed(text.data());
    if (!holds(data.substr(0, 1), "[({") || holds(data, ":")) return std::nullopt;
    const std::vector<std::string_view> groups = innermostGroups(data);
    const bool suits = groups.size() > 1 || isNestedPair(text) || !options.as.empty();
    const std::optional<std::vector<Pair>> pairs = suits && !groups.empty() ? pairsIn(groups) : std::nullopt;
    if (!pairs) return std::nullopt;
    if (wordsOf(data).size() != 2 * pairs->size())
        throw InputError("some numbers stand outside the brackets of the pairs");

    // A list of lists of pairs is several boards.
    auto boards = std::make_shared<std::vector<std::vector<Pair>>>();
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const std::string_view gap = i == 0 ? "" : std::string_view(groups[i - 1].end(), groups[i].begin());
        if (i == 0 || std::ranges::count_if(
                          gap, [](char each) { return each == ']' || each == ')' || each == '}'; }) > 1)
            boards->emplace_back();
        boards->back().push_back((*pairs)[i]);
    }
    return Fit{
        [boards, &options](std::size_t board) { return fromPairs((*boards)[board], Base::Zero, options); },
        boards->size()};
}

std::optional<Fit> readTableByRows(const Text& text, const ReadOptions& options) {
    return readTable(text, options, Leading::Row);
}

std::optional<Fit> readTableByColumns(const Text& text, const ReadOptions& options) {
    return readTable(text, options, Leading::Column);
}

std::optional<Fit> readFacts(const Text& text, const ReadOptions& options) {
    static const QRegularExpression fact(
        QStringLiteral(R"(\b(?:queens?|q|at|pos|place)\s*\(\s*(\d{1,9})\s*[,;]\s*(\d{1,9})\s*\)[\s.,;]*)"),
        QRegularExpression::CaseInsensitiveOption);
    if (!holds(text.all(), "(")) return std::nullopt;
    auto boards = std::make_shared<std::vector<std::vector<Pair>>>();
    std::vector<std::uint32_t> lines;
    Warnings others;
    bool parted = true;
    for (const Line& line : text.lines()) {
        QString rest =
            holds(line.data, "(") ? QString::fromUtf8(line.data.data(), std::ssize(line.data)) : QString();
        const QRegularExpressionMatchIterator facts = fact.globalMatch(rest);
        parted = parted || (!facts.hasNext() && line.kind == Line::Kind::Prose &&
                            !holds(trimmed(line.whole).substr(0, 1), "#%"));
        if (!facts.hasNext()) continue;
        if (std::exchange(parted, false)) boards->emplace_back();
        for (const QRegularExpressionMatch& each : facts)
            boards->back().push_back({each.captured(1).toLongLong(), each.captured(2).toLongLong()});
        lines.push_back(line.number);
        if (const std::string left = rest.remove(fact).toStdString();
            !madeOf(left, " \t{}[]\"") && others.size() < 5)
            others.push_back(
                fmt::format("part of line {} is passed over: {}", line.number, inQuotes(trimmed(left))));
    }
    if (boards->empty()) return std::nullopt;
    const auto board = [boards, others, &options](std::size_t place) {
        Reading reading = fromPairs((*boards)[place], Base::One, options);
        reading.warnings.insert(reading.warnings.end(), others.begin(), others.end());
        return reading;
    };
    return Fit{board, boards->size(), std::move(lines)};
}

}  // namespace queenlab::forms
