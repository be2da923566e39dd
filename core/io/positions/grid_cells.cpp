#include "core/io/positions/grid_cells.h"

#include <algorithm>
#include <span>

#include "core/model/square.h"
#include "core/model/words.h"

namespace queenlab::forms {
namespace {

/// "1.0" and "True" are one cell. Any other word has one for each character.
QString cellsOfWord(std::string_view word) {
    const std::string lower = lowerCase(word.substr(0, 32));
    if (lower == "true" || lower == "false") return QChar(lower == "true" ? u'1' : u'0');
    const bool decimal =
        word.size() > 1 && holds(word.substr(0, 1), "01") && word[1] == '.' && madeOf(word.substr(2), "0e+");
    return QString::fromUtf8(word.data(), decimal ? 1 : std::ssize(word));
}

QString cellsOfWords(std::string_view text) {
    QString cells;
    const std::vector<std::string_view> words = wordsOf(text, " \t\n\"");
    for (const std::string_view word : words) cells += cellsOfWord(word);
    return cells;
}

/// With rules or a spreadsheet's separators, an empty cell is an empty square.
QString cellsOf(std::string_view text) {
    constexpr std::string_view separators = "|,;\t";
    const auto* const separator = std::ranges::find_if(
        separators, [text](char each) { return text.find(each) != std::string_view::npos; });
    if (separator == separators.end()) return cellsOfWords(text);
    QString cells;
    for (const std::string_view part : split(text, *separator))
        cells += madeOf(part, " \t\n\"") ? QStringLiteral(" ") : cellsOfWords(part);
    while (cells.endsWith(u' ') && (cells.contains(u'0') || cells.contains(u'.')))
        cells.chop(1);  // Only a trailing separator.
    return cells;
}

Grids nestedGrids(const Text& text) {
    Grids grids;
    for (const Line& line : text.lines()) {
        if (line.isData()) grids.lines.push_back(line.number);
    }
    const std::string_view data = text.data();
    const char* previous = data.data();
    std::size_t line = 0;
    const auto add = [&](std::string_view row) {
        line = std::min(line + static_cast<std::size_t>(
                                   std::count(std::exchange(previous, row.data()), row.data(), '\n')),
                        grids.lines.size() - 1);
        grids.boards.back().push_back({grids.lines[line], cellsOf(row)});
    };

    const char* end = nullptr;
    for (const std::string_view group : innermostGroups(data)) {
        const std::vector<std::string_view> quoted = split(group, '"');
        const bool ofStrings = quoted.size() > 2 && cellsOfWords(quoted[1]).size() > 1;
        const bool ofRows = trimmed(group).starts_with('|') ||
                            (holds(group, ";") && holds(group.substr(0, group.find(';')), " ,"));
        if (!end || ofStrings || ofRows || std::count(end, group.data(), ']') > 1)
            grids.boards.emplace_back();
        end = group.data() + group.size();
        for (std::size_t i = 1; i < quoted.size() && ofStrings; i += 2) add(quoted[i]);
        for (const std::string_view row :
             ofRows && !ofStrings ? wordsOf(group, "|;") : std::vector<std::string_view>()) {
            if (!madeOf(row, " \t\n")) add(row);
        }
        if (!ofStrings && !ofRows) add(group);
    }
    return grids;
}

/// "a b c d" or "0 1 2 3", along the top or the bottom.
bool isEdge(std::string_view text) {
    const std::vector<std::string_view> words = wordsOf(text.substr(0, 8000), " \t,;|\"");
    const std::int64_t first = words.size() > 2 ? wholeNumber(words.front()).value_or(-1) : -1;
    const bool numbered = first == 0 || first == 1;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto place = static_cast<int>(i);
        if (numbered ? wholeNumber(words[i]).value_or(-1) != first + place
                     : lowerCase(words[i]) != fileName(place))
            return false;
    }
    return !words.empty();
}

/// A line that is a row, or that may be one.
struct RowLine {
    const Line* line;
    std::string_view text;
    bool sure;
    bool parted;  ///< From the sure one before it, by words or a blank line.
    bool headed;  ///< By words.
};

std::vector<RowLine> candidatesIn(const Text& text, const QString& marks, std::vector<std::uint32_t>& edges) {
    const auto isOfMarks = [&marks](const Line& line) {
        const QString cells = marks.isEmpty() ? QString() : cellsOf(line.whole).remove(u' ');
        return !cells.isEmpty() &&
               std::ranges::all_of(cells, [&marks](QChar cell) { return marks.contains(cell); });
    };
    std::vector<RowLine> all;
    bool parted = false;
    bool headed = false;
    for (const Line& line : text.lines()) {
        const bool marked = line.kind != Line::Kind::Rule && isOfMarks(line);
        if (!marked && isEdge(line.whole)) {
            edges.push_back(line.number);
        } else if (marked || line.isData()) {
            all.push_back({&line, marked ? line.whole : line.data, true, std::exchange(parted, false),
                           std::exchange(headed, false)});
        } else {
            const bool empty = line.kind == Line::Kind::Blank && !holds(line.whole, ",;\t");
            if (line.kind != Line::Kind::Prose && !empty && !holds(line.whole, "+=:`"))
                all.push_back({&line, line.whole, false, false, false});
            headed = headed || (line.kind == Line::Kind::Prose && !trimmed(line.whole).starts_with('#'));
            parted =
                parted || headed || line.kind == Line::Kind::Blank || trimmed(line.whole) == "----------";
        }
    }
    return all;
}

/// Takes off the ranks' numbers, if the rows have numbers that run up or down by one.
bool dropNumbers(std::span<RowLine* const> rows, bool atEnd, bool expected) {
    std::vector<std::string_view> rests;
    std::vector<std::int64_t> numbers;
    for (const RowLine* row : rows) {
        const std::string_view line = trimmed(row->text);
        const std::size_t cut = atEnd ? line.find_last_of(" \t,;|") : line.find_first_of(" \t,;|");
        const std::optional<std::int64_t> number =
            cut == std::string_view::npos ? std::nullopt
                                          : wholeNumber(atEnd ? line.substr(cut + 1) : line.substr(0, cut));
        if (!number ||
            (!numbers.empty() && std::abs(*number - numbers.back()) != 1 && *number != numbers.front()))
            return false;
        numbers.push_back(*number);
        const bool keepsBar = line[cut] == '|';
        rests.push_back(atEnd ? line.substr(0, cut + (keepsBar ? 1 : 0))
                              : line.substr(cut + (keepsBar ? 0 : 1)));
    }
    if (numbers.empty() || (std::ranges::max(numbers) < 2 && !expected)) return false;
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i]->text = rests[i];
    return true;
}

void dropFrame(std::vector<RowLine>& all, bool hasEdges) {
    std::vector<RowLine*> rows;
    for (RowLine& each : all) {
        if (each.sure) rows.push_back(&each);
    }
    dropNumbers(rows, false, hasEdges);
    dropNumbers(rows, true, false);
    const bool left =
        std::ranges::all_of(rows, [](const RowLine* row) { return trimmed(row->text).starts_with('|'); });
    const bool right =
        std::ranges::all_of(rows, [](const RowLine* row) { return trimmed(row->text).ends_with('|'); });
    for (RowLine& each : all) {
        if (left && trimmed(each.text).starts_with('|')) each.text.remove_prefix(each.text.find('|') + 1);
        if (right && trimmed(each.text).ends_with('|')) each.text = each.text.substr(0, each.text.rfind('|'));
    }
    if (!left || !dropNumbers(rows, false, false)) return;

    // In a Markdown table the numbers are inside the frame, in a cell of their own.
    for (RowLine* row : rows) row->text.remove_prefix(row->text.find('|') + 1);
}

CellRow rowOf(const RowLine& candidate) {
    CellRow row{candidate.line->number, {}};
    for (const QChar cell : cellsOf(candidate.text)) {
        if (cell == u'[') row.pinned.push_back(row.cells.size());
        if (cell != u'[' && cell != u']') row.cells += cell;
    }
    return row;
}

/// Blank lines part boards only if that leaves boards of one height, or squares; and a stack of full
/// solutions needs none.
std::vector<std::vector<CellRow>> intoBoards(std::vector<CellRow> rows,
                                             const std::vector<const RowLine*>& sources) {
    const qsizetype width = rows.front().cells.size();
    if (std::ssize(rows) == width && std::ranges::none_of(std::span(sources).subspan(1), &RowLine::headed))
        return {std::move(rows)};
    for (const auto parts : {&RowLine::parted, &RowLine::headed}) {
        std::vector<std::vector<CellRow>> boards;
        for (std::size_t i = 0; i < rows.size(); ++i)
            (i == 0 || sources[i]->*parts ? boards.emplace_back() : boards.back()).push_back(rows[i]);
        const auto isWhole = [&boards](const std::vector<CellRow>& board) {
            return board.size() > 1 &&
                   (board.size() == boards.front().size() || std::ssize(board) == board.front().cells.size());
        };
        if (boards.size() > 1 && std::ranges::all_of(boards, isWhole)) return boards;
    }
    const auto hasOneQueen = [](const CellRow& row) {
        return row.cells.count(u'Q') + row.cells.count(u'1') == 1;
    };
    if (width < 4 || std::ssize(rows) % width != 0 || !std::ranges::all_of(rows, hasOneQueen))
        return {std::move(rows)};
    std::vector<std::vector<CellRow>> stack;
    for (auto first = rows.begin(); first != rows.end(); first += width)
        stack.emplace_back(first, first + width);
    return stack;
}

}  // namespace

Grids gridsIn(const Text& text, const QString& marks) {
    const std::string_view data = trimmed(text.data());
    if (holds(data.substr(0, 1), "[({") && (data.size() <= 2 || data[2] != ']' || !holds(data, "\n")))
        return nestedGrids(text);

    Grids grids;
    std::vector<RowLine> all = candidatesIn(text, marks, grids.lines);
    // An empty board may be all dashes.
    const bool none = std::ranges::none_of(all, &RowLine::sure);
    for (RowLine& each : all) each.sure = each.sure || (none && each.line->kind == Line::Kind::Rule);
    dropFrame(all, !grids.lines.empty());

    QString drawn;
    qsizetype width = 0;
    qsizetype missing = 0;
    for (const RowLine& each : all) {
        const QString cells = each.sure ? rowOf(each).cells : QString();
        for (const QChar cell : cells)
            drawn += drawn.size() < 100 && !drawn.contains(cell) ? QString(cell) : QString();
        width = std::max(width, cells.size());
        missing -= each.sure ? 1 : 0;
    }
    missing += width;

    // A row of dashes is a rank if other rows draw with dashes. An empty one is, if the board would be too
    // low without it.
    std::vector<CellRow> rows;
    std::vector<const RowLine*> sources;
    for (const RowLine& each : all) {
        CellRow row = rowOf(each);
        const bool fits = row.cells.size() == width && width > 0;
        const bool isRank =
            fits && (row.cells.front() == u' '
                         ? drawn.contains(u' ') && missing > 0
                         : drawn.contains(row.cells.front()) || (row.cells.front() == u'#' && missing > 0));
        if (row.cells.isEmpty() || !(each.sure || isRank)) continue;
        missing -= each.sure ? 0 : 1;
        grids.lines.push_back(row.line);
        rows.push_back(std::move(row));
        sources.push_back(&each);
    }
    std::ranges::sort(grids.lines);
    if (!rows.empty()) grids.boards = intoBoards(std::move(rows), sources);
    return grids;
}

}  // namespace queenlab::forms
