#include "core/io/positions/text.h"

#include <algorithm>
#include <cmath>

#include "core/model/input_error.h"
#include "core/model/square.h"
#include "core/model/words.h"

namespace queenlab::forms {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::size_t nowhere = std::string_view::npos;

bool isLetter(char each) {
    return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
}

/// Word processors, web pages and terminals put these where a plain character is meant.
std::string plainText(std::string_view text) {
    std::string plain(text);
    const std::initializer_list<std::pair<std::string_view, char>> lookalikes{
        {"\uFEFF", ' '}, {"\u00A0", ' '}, {"\u202F", ' '}, {"\u200B", ' '}, {"\u2212", '-'}, {"\u201C", '"'},
        {"\u201D", '"'}, {"\u2018", '"'}, {"\u2019", '"'}, {"'", '"'},      {"\r\n", '\n'},  {"\r", '\n'},
        {"│", '|'},      {"─", '='},      {"┌", '+'},      {"┬", '+'},      {"┐", '+'},      {"├", '+'},
        {"┼", '+'},      {"┤", '+'},      {"└", '+'},      {"┴", '+'},      {"┘", '+'}};
    for (const auto& [fancy, simple] : lookalikes) {
        std::size_t written = 0;
        if (plain.find(fancy) == std::string::npos) continue;
        for (std::size_t read = 0; read < plain.size(); ++written) {
            const bool found = std::string_view(plain).substr(read).starts_with(fancy);
            plain[written] = found ? simple : plain[read];
            read += found ? fancy.size() : 1;
        }
        plain.resize(written);
    }
    return plain;
}

/// A grid may draw with '#'. A spreadsheet's "#N/A" or "#DIV/0!" stands where a value should be.
std::string_view withoutComment(std::string_view line) {
    const std::size_t mark = line.find('#');
    if (mark == nowhere || madeOf(line, "#.-_ \t|,;\"[]QqXxOo*")) return line;
    const std::string_view word = line.substr(mark + 1, line.find_first_of(" \t,;\"", mark) - mark - 1);
    if (word == "N/A" || (holds(word, "!?") && madeOf(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?")))
        throw InputError("#{} is a spreadsheet's error, where a value should be", word);
    return line.substr(0, mark);
}

bool isDatum(std::string_view word) {
    const std::string lower = lowerCase(word);
    return realNumber(word) || lower == "nan" || lower == "inf" || lower == "n/a" || lower == "true" ||
           lower == "false" || squareNamed(word) || (holds(word, "/") && madeOf(lower, "qrbnkp0123456789/"));
}

/// It has at least as many words as numbers and squares; or it begins with a word, as a footer does.
bool isProse(std::string_view line) {
    const std::vector<std::string_view> words = wordsOf(line.substr(0, 400));
    const auto isWord = [](std::string_view word) {
        return word.size() > 1 && !isDatum(word) && holds(lowerCase(word), "acdefghijlmstuvwyz");
    };
    const auto prose = std::ranges::count_if(words, isWord);
    return prose > 0 && (prose >= std::ranges::count_if(words, isDatum) || trimmed(line).ends_with(':') ||
                         (prose > 1 && isWord(words.front())));
}

/// Where "Solution 1:" or "rows =" ends; 0 if the line has no label.
std::size_t endOfLabel(std::string_view line) {
    const std::size_t end = line.find_first_of(":=[({");
    const std::string_view label = trimmed(line.substr(0, end));
    return end != nowhere && holds(line.substr(end, 1), ":=") && !label.empty() && isLetter(label.front())
               ? end + 1
               : 0;
}

void sortOut(Line& line) {
    const std::string_view bare = withoutComment(line.whole);
    const std::size_t label = endOfLabel(bare);
    line.data = bare.substr(label);
    const std::size_t close = line.data.find_last_of("])}");
    const bool isTag = trimmed(bare).starts_with('[') && trimmed(bare).size() > 3 &&
                       std::ranges::all_of(trimmed(bare).substr(1, 3), isLetter) &&
                       trimmed(bare).ends_with("\"]");
    if (madeOf(line.whole, " \t,;\"")) {
        line.kind = Line::Kind::Blank;
    } else if (line.whole.starts_with("```") ||
               (madeOf(line.whole, "+-=_#|: \t,;") && holds(line.whole, "+-=_#"))) {
        line.kind = Line::Kind::Rule;
        line.data = line.whole;
    } else if (madeOf(line.data, " \t,;\"") || isTag || (!holds(line.data, "[]{}") && isProse(line.data))) {
        line.kind = Line::Kind::Prose;
    } else if (close != nowhere && isProse(line.data.substr(close + 1)) &&
               line.data.find("dtype") == nowhere) {
        line.data = line.data.substr(0, close + 1);
    }
}

/// Such as "steps = 15". It is data only if nothing else is.
bool isLabelledNumber(const Line& line) {
    return line.isData() && line.data.data() != line.whole.data() && !holds(line.data, "[(") &&
           wordsOf(line.data.substr(0, 100)).size() == 1 && realNumber(firstWordOf(line.data));
}

std::string withoutWrappers(std::string data) {
    // np.int64(3) is 3.
    std::size_t written = 0;
    bool inScalar = false;
    for (std::size_t read = 0; read < data.size(); ++read) {
        const std::string_view rest = std::string_view(data).substr(read, 16);
        if ((rest.starts_with("np.") || rest.starts_with("NP.")) && rest.find('(') != nowhere &&
            holds(rest.substr(0, rest.find('(')), digits)) {
            read += rest.find('(');
            inScalar = true;
        } else if (data[read] != ')' || !std::exchange(inScalar, false)) {
            data[written++] = data[read];
        }
    }
    data.resize(written);

    // array1d(1..8, [...]) and np.array([...], dtype=int8) are their brackets.
    const std::size_t open = data.find('[');
    const std::size_t call = data.find('(');
    const bool wrapped =
        open != nowhere && call < open && call > 0 && holds(lowerCase(data.substr(0, call)), "aeiou");
    if (!wrapped) return data;
    std::string inner;
    int depth = 0;
    for (const char each : data) {
        depth += each == '[' ? 1 : 0;
        if (depth > 0 || each == '\n') inner += each;
        depth -= each == ']' ? 1 : 0;
    }
    return inner;
}

}  // namespace

bool holds(std::string_view text, std::string_view anyOf) {
    return text.find_first_of(anyOf) != nowhere;
}

bool madeOf(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == nowhere;
}

bool Line::hasRemark() const {
    const auto before = static_cast<std::size_t>(data.data() - whole.data());
    return whole.substr(0, before).ends_with(':') || before + data.size() < whole.size();
}

Text::Text(std::string_view raw) : plain_(plainText(raw)) {
    for (const std::string_view whole : split(plain_, '\n'))
        sortOut(lines_.emplace_back(
            Line{whole, whole, static_cast<std::uint32_t>(lines_.size() + 1), Line::Kind::Data}));
    const bool hasOtherData = std::ranges::any_of(
        lines_, [](const Line& line) { return line.isData() && !isLabelledNumber(line); });
    for (Line& line : lines_) {
        if (hasOtherData && isLabelledNumber(line)) line.kind = Line::Kind::Prose;
        if (line.isData()) (data_ += data_.empty() ? "" : "\n") += line.data;
    }
    data_ = withoutWrappers(std::move(data_));
}

const Line* Text::firstData() const {
    const auto first = std::ranges::find_if(lines_, &Line::isData);
    return first == lines_.end() ? nullptr : &*first;
}

std::uint32_t Text::lineAt(std::size_t place) const {
    const auto after = std::ranges::upper_bound(lines_, plain_.data() + place, {},
                                                [](const Line& line) { return line.whole.data(); });
    return static_cast<std::uint32_t>(after - lines_.begin());
}

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(separators); start != nowhere;) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

std::string_view firstWordOf(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(wordSeparators), text.size()));
    return text.substr(0, text.find_first_of(wordSeparators));
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != nowhere; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<std::int64_t> numberIn(std::string_view word) {
    if (const std::optional<std::int64_t> whole = wholeNumber(word)) return whole;
    const std::optional<double> real = realNumber(word);
    return real && *real == std::floor(*real) && std::abs(*real) < 1e15
               ? std::optional(static_cast<std::int64_t>(*real))
               : std::nullopt;
}

std::vector<std::int64_t> numbersIn(std::string_view text) {
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : wordsOf(text)) {
        const std::optional<std::int64_t> number = numberIn(word);
        if (!number)
            throw InputError("item {} of the list, {}, is not a whole number", numbers.size() + 1,
                             inQuotes(word));
        numbers.push_back(*number);
    }
    return numbers;
}

std::vector<std::string_view> innermostGroups(std::string_view text) {
    std::vector<std::string_view> groups;
    std::size_t open = nowhere;
    std::int64_t depth = 0;
    for (std::size_t i = text.find_first_of("[({})]"); i != nowhere;
         i = text.find_first_of("[({})]", i + 1)) {
        const bool opens = holds(text.substr(i, 1), "[({");
        if (!opens && open != nowhere) groups.push_back(text.substr(open + 1, i - open - 1));
        open = opens ? i : nowhere;
        depth += opens ? 1 : -1;
    }
    if (depth != 0) throw InputError("the brackets do not match; the text may be truncated");
    return groups;
}

}  // namespace queenlab::forms
