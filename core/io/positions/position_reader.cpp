#include "core/io/positions/position_reader.h"

#include <algorithm>

#include "core/io/positions/position_forms.h"
#include "core/model/input_error.h"
#include "core/model/validation.h"
#include "core/model/words.h"

namespace queenlab {
namespace {

using forms::Lines;
using forms::TextLine;

bool holds(std::string_view text, std::string_view anyOf) {
    return text.find_first_of(anyOf) != std::string_view::npos;
}

bool madeOf(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

/// Word processors and web pages put these where a plain character was typed.
std::string plainText(std::string_view text) {
    std::string plain(text);
    const std::initializer_list<std::pair<std::string_view, char>> lookalikes{
        {"\uFEFF", ' '}, {"\u00A0", ' '}, {"\u202F", ' '}, {"\u200B", ' '}, {"\u2212", '-'}, {"\u201C", '"'},
        {"\u201D", '"'}, {"\u2018", '"'}, {"\u2019", '"'}, {"'", '"'},      {"\r\n", '\n'},  {"\r", '\n'}};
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

/// A spreadsheet's "#N/A" or "#DIV/0!" stands where a value should be, so it is no comment.
std::string_view withoutComment(std::string_view line) {
    const std::size_t mark = line.find('#');
    if (mark == std::string_view::npos) return line;
    const std::string_view word = line.substr(mark + 1, line.find_first_of(" \t,;\"", mark) - mark - 1);
    const bool cellError =
        word == "N/A" || (holds(word, "!?") && madeOf(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?"));
    if (cellError) throw InputError("#{} is a spreadsheet's error, where a value should be", word);
    return line.substr(0, mark);
}

/// Leaves out comments, empty rows, Markdown's fences, and rules such as "+--+" and "====".
Lines meaningfulLines(std::string_view text) {
    Lines lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        const std::string_view line = withoutComment(text.substr(0, end));
        const bool rule = holds(line, "+=") && madeOf(line, "+-= \t|");
        const bool longDash = trimmed(line) == "----------";  // MiniZinc ends each solution with it.
        if (!madeOf(line, " \t,;\"") && !rule && !longDash && !line.starts_with("```"))
            lines.push_back({number, line});
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

/// A line with at least as many words as numbers and squares, or one like "n = 8".
bool isTitle(std::string_view line) {
    if (holds(line, "[{") || lowerCase(trimmed(line)).starts_with("letting")) return false;
    if (holds(line, "=")) return true;
    int data = 0;
    int prose = 0;
    for (const std::string_view word : forms::wordsOf(line)) {
        const std::string lower = lowerCase(word);
        if (realNumber(word) || lower == "nan" || lower == "inf" || lower == "n/a" || squareNamed(word) ||
            (holds(word, "/") && madeOf(lower, "qrbnkp0123456789/"))) {
            ++data;
        } else if (word.size() > 1 && holds(lower, "acdefghijlmstuvwyz")) {
            ++prose;
        }
    }
    return prose > 0 && (prose >= data || trimmed(line).ends_with(':'));
}

bool isZeroOneGrid(const Lines& lines) {
    const auto digits = [](const TextLine& line) {
        return std::ranges::count_if(line.text, [](char c) { return c == '0' || c == '1'; });
    };
    return lines.size() > 1 && digits(lines.front()) > 1 &&
           std::ranges::all_of(lines, [](const TextLine& line) { return madeOf(line.text, "01 \t,;|\""); });
}

/// `[".Q", "Q."]` as one line a string.
Lines quotedRows(const Lines& lines) {
    Lines rows;
    for (const TextLine& line : lines) {
        for (const std::string_view word : forms::wordsOf(line.text)) rows.push_back({line.number, word});
    }
    return rows;
}

Scene readAnyForm(const Lines& lines, Counting& counting, Warnings& warnings) {
    std::string joined;
    for (const TextLine& line : lines) (joined += line.text) += '\n';
    const std::string_view text = trimmed(joined);
    if (lowerCase(text.substr(0, 7)) == "letting") return forms::readCompletionProblem(text);
    if (holds(lines.front().text, "/") && !lowerCase(text.substr(0, 3)).starts_with("n/a"))
        return forms::readFen(text);
    if (isZeroOneGrid(lines)) return forms::readGrid(lines);

    // "q = array1d(1..8, [...]);" and "np.array([...])" are their brackets.
    const std::size_t open = text.find('[');
    const std::size_t close = text.rfind(']');
    const bool bracketed = open < close && close != std::string_view::npos;
    const bool wrapped = bracketed && holds(text.substr(0, open), "=(");
    const std::string_view inner = wrapped ? text.substr(open, close - open + 1) : text;

    const std::vector<std::string_view> words = forms::wordsOf(inner.substr(0, 200));
    if (words.empty()) throw InputError("the position is empty");
    if (wholeNumber(words.front()) || realNumber(words.front()))
        return forms::readNumbers(inner, counting, warnings);
    if (holds(inner, "123456789")) return forms::readSquares(lines, warnings);
    const bool strings = bracketed && holds(text, "\"") && std::ranges::count(text, '[') == 1;
    return forms::readGrid(strings ? quotedRows(lines) : lines);
}

}  // namespace

std::vector<std::string_view> forms::wordsOf(std::string_view text) {
    constexpr std::string_view separators = " \t\n,;:|()[]{}\"";
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

Scene forms::sceneOf(std::int64_t width, std::int64_t height,
                     const std::vector<std::pair<ClassId, Square>>& pieces) {
    Scene scene(checkedSize(width, height));
    checkLimits(scene.size(), std::ssize(pieces), true);
    for (const auto& [kind, square] : pieces) scene.add({kind, square});
    validate(scene);
    return scene;
}

Scene readPosition(std::string_view text, std::optional<Base> base, Warnings& warnings) {
    Counting counting{base};
    return readPosition(text, counting, warnings);
}

Scene readPosition(std::string_view text, Counting& counting, Warnings& warnings) {
    const std::string plain = plainText(text);
    if (std::optional<Scene> labelled = forms::readLabelled(plain)) return *labelled;
    Lines lines = meaningfulLines(plain);
    if (lines.empty())
        throw InputError("the position is empty; give a list such as 2 4 1 3, or squares such as a2 b4");
    const auto data = std::find_if_not(lines.begin(), lines.end() - 1,
                                       [](const TextLine& line) { return isTitle(line.text); });
    lines.erase(lines.begin(), data);
    return readAnyForm(lines, counting, warnings);
}

}  // namespace queenlab
