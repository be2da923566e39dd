/// The forms of position that are made of numbers: lists of ranks, dicts, index pairs and 0/1 matrices.
#include <algorithm>
#include <cmath>

#include "core/io/positions/position_forms.h"
#include "core/model/input_error.h"
#include "core/model/limits.h"
#include "core/model/validation.h"
#include "core/model/words.h"

namespace queenlab::forms {
namespace {

using Numbers = std::vector<std::int64_t>;
using Queens = std::vector<std::pair<ClassId, Square>>;

/// NumPy and spreadsheets write whole numbers as "4.", "4.0" and "4.0e+00".
Numbers numbersIn(std::string_view text) {
    Numbers numbers;
    for (const std::string_view typed : wordsOf(text)) {
        std::optional<std::int64_t> number = wholeNumber(typed);
        if (const auto real = number ? std::nullopt : realNumber(typed);
            real && *real == std::floor(*real) && std::abs(*real) < 1e15) {
            number = static_cast<std::int64_t>(*real);
        }
        if (!number)
            throw InputError("item {} of the list, {}, is not a whole number", numbers.size() + 1,
                             inQuotes(typed));
        numbers.push_back(*number);
    }
    return numbers;
}

/// The innermost bracketed groups.
std::vector<Numbers> groupsIn(std::string_view text) {
    std::vector<Numbers> groups;
    std::size_t open = std::string_view::npos;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (std::string_view("[({").find(text[i]) != std::string_view::npos) open = i;
        if (std::string_view("])}").find(text[i]) == std::string_view::npos || open == std::string_view::npos)
            continue;
        if (Numbers group = numbersIn(text.substr(open, i - open)); !group.empty())
            groups.push_back(std::move(group));
        open = std::string_view::npos;
    }
    return groups;
}

Base baseOf(const Numbers& ranks, Counting& counting, Warnings& warnings) {
    if (counting.base) return *counting.base;
    const std::int64_t n = std::ssize(ranks);
    const auto has = [&ranks](std::int64_t number) {
        return std::ranges::find(ranks, number) != ranks.end();
    };
    const bool fromZero = has(0) || has(-1);
    if (fromZero && has(n)) {
        throw InputError(
            "the list holds both {} and {}, but the ranks of a board of {} run from 0 to {} or from 1 to {}",
            has(0) ? 0 : -1, n, n, n - 1, n);
    }
    if (!fromZero && !has(n) && std::ranges::max(ranks) < n) {
        warnings.push_back(
            fmt::format("the list holds neither 0 nor {}, so it is read as counting from 1; give --base 0 if "
                        "it counts from 0",
                        n));
        counting.guessed = true;
    }
    return fromZero ? Base::Zero : Base::One;
}

Scene fromRanks(const Numbers& ranks, Counting& counting, Warnings& warnings) {
    const BoardSize size = checkedSize(std::ssize(ranks), std::ssize(ranks));
    const int first = baseOf(ranks, counting, warnings) == Base::One ? 1 : 0;
    Queens queens;
    for (const std::int64_t rank : ranks) {
        const auto file = static_cast<int>(queens.size());
        if (rank != -1 && (rank < first || rank - first >= size.height)) {
            throw InputError(
                "file {} has rank {}, but a list of {} numbers is a board of {}, with ranks {} to {}",
                fileName(file), rank, size.width, nameOf(size), first, size.height - 1 + first);
        }
        queens.emplace_back(queenClass, rank == -1 ? offBoard : Square{file, static_cast<int>(rank) - first});
    }
    return sceneOf(size.width, size.height, queens);
}

Numbers ranksFromDict(const Numbers& numbers) {
    if (numbers.size() % 2 != 0) throw InputError("a file in the dict has no rank");
    std::vector<std::pair<std::int64_t, std::int64_t>> entries;
    for (std::size_t i = 0; i < numbers.size(); i += 2) entries.emplace_back(numbers[i], numbers[i + 1]);
    std::ranges::sort(entries);
    const std::int64_t first = entries.front().first == 1 ? 1 : 0;
    Numbers ranks;
    for (const auto& [file, rank] : entries) {
        if (file != first + std::ssize(ranks)) {
            throw InputError("the dict must name each file once, but has {} where {} should be", file,
                             first + std::ssize(ranks));
        }
        ranks.push_back(rank);
    }
    return ranks;
}

/// [row, column] from 0.
Queens fromPairs(const std::vector<Numbers>& pairs) {
    Queens queens;
    for (const Numbers& pair : pairs) {
        if (pair.size() != 2 || std::min(pair[0], pair[1]) < 0 ||
            std::max(pair[0], pair[1]) >= limits::queensSide) {
            throw InputError("pair {} is not a row and a column, counted from 0", queens.size() + 1);
        }
        queens.emplace_back(queenClass, Square{static_cast<int>(pair[1]), static_cast<int>(pair[0])});
    }
    std::ranges::sort(queens);
    return queens;
}

Scene fromMatrix(const std::vector<Numbers>& rows) {
    Queens queens;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].size() != rows.front().size()) {
            throw InputError("row {} has {} numbers, but row 1 has {}", row + 1, rows[row].size(),
                             rows.front().size());
        }
        for (std::size_t file = 0; file < rows[row].size(); ++file) {
            if (rows[row][file] == 0) continue;
            if (rows[row][file] != 1)
                throw InputError(
                    "the numbers fill several rows and columns, but are not all 0 and 1, so these may be "
                    "several lists; give one{}",
                    rows[row].size() == 2 ? ", or if each line is a row and a column, bracket it as in [1, 0]"
                                          : "");
            queens.emplace_back(queenClass,
                                Square{static_cast<int>(file), static_cast<int>(rows.size() - 1 - row)});
        }
    }
    std::ranges::sort(queens);
    return sceneOf(std::ssize(rows.front()), std::ssize(rows), queens);
}

void checkBrackets(std::string_view text) {
    const auto opened = std::ranges::count_if(text, [](char c) { return c == '[' || c == '(' || c == '{'; });
    const auto closed = std::ranges::count_if(text, [](char c) { return c == ']' || c == ')' || c == '}'; });
    if (opened != closed) throw InputError("the list's brackets do not match; it may be truncated");
}

/// The lines of a table with no brackets; empty if the text is one row or one column.
std::vector<Numbers> tableIn(std::string_view text) {
    const auto lines = std::ranges::count(text, '\n') + 1;
    if (lines == 1 || text.find_first_of("[({:") != std::string_view::npos ||
        std::ssize(wordsOf(text)) == lines)
        return {};
    std::vector<Numbers> rows;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        rows.push_back(numbersIn(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return rows;
}

/// Passing over it would shift every later queen by a file.
void checkNoEmptyCell(std::string_view text) {
    const std::string_view cells = text.substr(0, text.find_last_of("0123456789"));
    std::size_t separators = 0;
    for (const char each : cells.substr(cells.find_first_of("0123456789") == std::string_view::npos
                                            ? cells.size()
                                            : cells.find_first_of("0123456789"))) {
        if (each == ',' || each == ';') ++separators;
        if (separators > 1) throw InputError("the list has an empty cell; write -1 for a file with no queen");
        if (each == '\n' || (each >= '0' && each <= '9')) separators = 0;
    }
}

}  // namespace

Scene readNumbers(std::string_view text, Counting& counting, Warnings& warnings) {
    checkBrackets(text);
    if (const std::vector<Numbers> table = tableIn(text); !table.empty()) return fromMatrix(table);
    const std::vector<Numbers> groups = groupsIn(text);
    const bool nested = groups.size() == 1 && groups.front().size() == 2 && text.find_first_of("[(", 1) < 3;
    if (groups.size() > 1 || nested) {
        if (groups.front().size() != 2) return fromMatrix(groups);
        const Queens queens = fromPairs(groups);
        std::int64_t side = std::ssize(queens);
        for (const auto& [kind, square] : queens)
            side = std::max({side, std::int64_t{square.file} + 1, std::int64_t{square.rank} + 1});
        return sceneOf(side, side, queens);
    }

    checkNoEmptyCell(text);
    Numbers numbers = numbersIn(text);
    if (text.find(':') != std::string_view::npos)
        return fromRanks(ranksFromDict(numbers), counting, warnings);
    if (const std::string_view digits = numbers.size() == 1 ? wordsOf(text).front() : "";
        digits.size() > 1 && digits.find_first_not_of("0123456789") == std::string_view::npos) {
        numbers.clear();
        for (const char digit : digits) numbers.push_back(digit - '0');
    }
    return fromRanks(numbers, counting, warnings);
}

Scene readCompletionProblem(std::string_view text) {
    const std::size_t open = text.find('[');
    std::optional<std::int64_t> n;
    for (const std::string_view word : wordsOf(text.substr(0, open))) {
        if (!n) n = wholeNumber(word.substr(word.find('=') + 1));
    }
    if (!n || open == std::string_view::npos) {
        throw InputError(R"(a completion problem needs "letting n = 8" and then "letting init = [[3,1]]")");
    }
    checkBrackets(text);
    const BoardSize size = checkedSize(*n, *n);
    Scene scene = sceneOf(size.width, size.height, fromPairs(groupsIn(text.substr(open))));
    for (const PieceId piece : scene.pieces()) scene.setPinned(piece, true);
    const auto queens = static_cast<std::size_t>(size.width);
    scene.addOffBoard(queenClass, queens - std::min(queens, scene.pieceCount()));
    return scene;
}

}  // namespace queenlab::forms
