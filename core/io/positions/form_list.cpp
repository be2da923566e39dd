/// A list of ranks, one for each file: in a row, a column, a run of digits or a dict.
#include <algorithm>

#include "core/io/positions/forms.h"
#include "core/model/validation.h"
#include "core/model/words.h"

namespace queenlab::forms {
namespace {

using Ranks = std::vector<std::int64_t>;

Base baseOfRanks(const Ranks& ranks, const ReadOptions& options, Reading& reading) {
    if (options.base) return *options.base;
    const std::int64_t n = std::ssize(ranks);
    const auto has = [&ranks](std::int64_t number) {
        return std::ranges::find(ranks, number) != ranks.end();
    };
    const bool fromZero = has(0) || has(-1);
    if (fromZero && has(n))
        throw InputError(
            "the list holds both {} and {}, but the ranks of a board of {} run from 0 to {} or from 1 to {}",
            has(0) ? 0 : -1, n, n, n - 1, n);
    if (!fromZero && !has(n) && std::ranges::max(ranks) < n) {
        reading.warnings.push_back(
            fmt::format("the list holds neither 0 nor {}, so it is read as counting from 1; give --base 0 if "
                        "it counts from 0",
                        n));
        reading.baseWasGuessed = true;
        reading.others.push_back({"Count from 0", options});
        reading.others.back().options.base = Base::Zero;
    }
    return fromZero ? Base::Zero : Base::One;
}

Reading fromRanks(const Ranks& ranks, const ReadOptions& options) {
    const BoardSize size = checkedSize(std::ssize(ranks), std::ssize(ranks));
    Reading reading{Scene(size)};
    const int first = baseOfRanks(ranks, options, reading) == Base::One ? 1 : 0;
    reading.scene.addOffBoard(queenClass, ranks.size());
    for (const PieceId piece : reading.scene.pieces()) {
        const std::int64_t rank = ranks[indexOf(piece)];
        const auto file = static_cast<int>(piece);
        if (rank == -1) continue;
        if (rank < first || rank - first >= size.height)
            throw InputError(
                "file {} has rank {}, but a list of {} numbers is a board of {}, with ranks {} to {}",
                fileName(file), rank, size.width, nameOf(size), first, size.height - 1 + first);
        reading.scene.put(piece, {file, static_cast<int>(rank) - first});
    }
    return reading;
}

Ranks ranksOfDict(const Ranks& numbers) {
    if (numbers.size() % 2 != 0) throw InputError("a file in the dict has no rank");
    std::vector<std::pair<std::int64_t, std::int64_t>> entries;
    for (std::size_t i = 0; i < numbers.size(); i += 2) entries.emplace_back(numbers[i], numbers[i + 1]);
    std::ranges::sort(entries);
    const std::int64_t first = entries.front().first == 1 ? 1 : 0;
    Ranks ranks;
    for (const auto& [file, rank] : entries) {
        if (file != first + std::ssize(ranks))
            throw InputError("the dict must name each file once, but has {} where {} should be", file,
                             first + std::ssize(ranks));
        ranks.push_back(rank);
    }
    return ranks;
}

/// Passing over it would shift every later queen by a file.
void checkNoEmptyCell(std::string_view list) {
    std::optional<int> separators;
    for (const char each : list.substr(0, list.find_last_of("0123456789"))) {
        if (each == '\n' || (each >= '0' && each <= '9')) separators = 0;
        if (separators && (each == ',' || each == ';') && ++*separators > 1)
            throw InputError("the list has an empty cell; write -1 for a file with no queen");
    }
}

Ranks ranksIn(std::string_view list) {
    checkNoEmptyCell(list);
    Ranks numbers = numbersIn(list);
    if (numbers.empty()) throw InputError("the list is empty");
    if (holds(list, ":")) return ranksOfDict(numbers);
    if (const std::string_view run = numbers.size() == 1 ? firstWordOf(list) : "";
        run.size() > 1 && madeOf(run, "0123456789")) {
        numbers.clear();
        for (const char digit : run) numbers.push_back(digit - '0');
    }
    return numbers;
}

bool isOneNumber(std::string_view row) {
    return wordsOf(row.substr(0, 100)).size() <= 1;
}

/// Rows of one number each are a column, unless each is a run of digits too long to be a rank.
std::vector<std::string_view> rowsOrColumn(std::string_view all, char separator) {
    std::vector<std::string_view> rows = split(all, separator);
    std::erase_if(rows, [](std::string_view row) { return madeOf(row, wordSeparators); });
    const auto isRun = [&rows](std::string_view row) {
        const std::string_view word = firstWordOf(row);
        return word.size() > std::max<std::size_t>(3, std::to_string(rows.size()).size()) &&
               madeOf(word, "0123456789");
    };
    return std::ranges::all_of(rows, isOneNumber) && !std::ranges::all_of(rows, isRun) ? std::vector{all}
                                                                                       : rows;
}

std::vector<std::string_view> listsIn(const Text& text) {
    const std::string_view data = text.data();
    std::vector<std::string_view> groups = innermostGroups(data);
    std::size_t inside = 0;
    for (const std::string_view group : groups) inside += wordsOf(group).size();
    if (!groups.empty() && inside != wordsOf(data).size())
        throw InputError("some numbers stand outside the brackets of the list");
    if (groups.size() == 1)
        return rowsOrColumn(groups.front(), trimmed(groups.front()).starts_with('|') ? '|' : ';');
    if (!groups.empty()) return std::ranges::all_of(groups, isOneNumber) ? std::vector{data} : groups;

    // MATLAB folds a long row, under headings.
    const bool folded = std::ranges::any_of(text.lines(), [](const Line& line) {
        return lowerCase(trimmed(line.whole).substr(0, 17)) == "columns 1 through";
    });
    return folded || holds(data, ":") ? std::vector{data} : rowsOrColumn(data, '\n');
}

/// Rows of 0 and 1 are a grid, even with numbers along its edges; and so are ones among empty cells.
bool seemsGrid(const std::vector<std::string_view>& lists) {
    const auto isIndented = [](std::string_view row) {
        return holds(row, "1") && holds(row.substr(0, row.find('1')), ",;\t|");
    };
    if (lists.size() == 1)
        return madeOf(lists.front(), "1 \t\n,;|\"") && holds(lists.front(), "\n") &&
               std::ranges::any_of(split(lists.front(), '\n'), isIndented);
    const auto isBits = [](std::string_view row) {
        const std::vector<std::string_view> words = wordsOf(row);
        const auto isBit = [](std::string_view word) { return madeOf(word, "01.e+") || !numberIn(word); };
        return words.size() > 2 ? std::all_of(words.begin() + 1, words.end() - 1, isBit)
                                : std::ranges::all_of(words, isBit);
    };
    const auto bits = std::ranges::count_if(lists, [&](std::string_view row) {
        return isBits(row) && (wordsOf(row).size() > 3 || madeOf(row, "01 \t,;|\""));
    });
    return 2 * bits > std::ssize(lists);
}

}  // namespace

std::optional<Fit> readList(const Text& text, const ReadOptions& options) {
    const std::vector<std::string_view> opening = wordsOf(text.data().substr(0, 200));
    if (opening.empty() || !(realNumber(opening.front()) || lowerCase(opening.front()) == "nan" ||
                             lowerCase(opening.front()) == "n/a"))
        return std::nullopt;
    const std::vector<std::string_view> lists = listsIn(text);
    const auto isPair = [](std::string_view list) { return wordsOf(list).size() == 2; };
    if (options.as.empty() && (seemsGrid(lists) || isNestedPair(text) || seemsConnectedAreas(text) ||
                               (lists.size() > 1 && std::ranges::all_of(lists, isPair))))
        return std::nullopt;
    // If any is no list, the text is something else.
    for (std::size_t i = 0; i < lists.size() && lists.size() > 1 && options.pick == 0; ++i)
        within(fmt::format("list {} of {}", i + 1, lists.size()),
               [&] { fromRanks(ranksIn(lists[i]), options); });
    return Fit{[lists, &options](std::size_t board) { return fromRanks(ranksIn(lists[board]), options); },
               lists.size()};
}

}  // namespace queenlab::forms
