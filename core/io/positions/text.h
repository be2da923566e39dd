/// A text as the readers of positions see it: its lines, each sorted by what it seems to be.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace queenlab::forms {

struct Line {
    enum class Kind : std::uint8_t {
        Blank,  ///< Also a spreadsheet's empty row.
        Rule,   ///< Such as "+--+" or "```". A row of dashes may turn out to be a rank.
        Prose,  ///< A title, a footer or a comment.
        Data,
    };

    std::string_view whole;
    std::string_view data;  ///< Without a label before it or a remark after it.
    std::uint32_t number;   ///< From 1.
    Kind kind;

    bool isData() const { return kind == Kind::Data; }
    /// Whether it has words besides its data that a reader should own up to leaving out.
    bool hasRemark() const;
};

class Text {
public:
    /// Throws InputError.
    explicit Text(std::string_view raw);
    Text(const Text&) = delete;
    Text(Text&&) = delete;
    Text& operator=(const Text&) = delete;
    Text& operator=(Text&&) = delete;
    ~Text() = default;

    /// With plain quotes, spaces and line ends.
    std::string_view all() const { return plain_; }
    const std::vector<Line>& lines() const { return lines_; }
    /// Null if there is none.
    const Line* firstData() const;
    /// That of every data line, with a line end between. Wrappers such as `np.array(…)` are left out.
    std::string_view data() const { return data_; }
    /// The line that a place in `all` is on.
    std::uint32_t lineAt(std::size_t place) const;

private:
    std::string plain_;
    std::vector<Line> lines_;
    std::string data_;
};

inline constexpr std::string_view wordSeparators = " \t\n,;:|()[]{}\"";
std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators = wordSeparators);
/// Empty if there is none.
std::string_view firstWordOf(std::string_view text);
/// Empty parts are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

bool holds(std::string_view text, std::string_view anyOf);
bool madeOf(std::string_view text, std::string_view characters);

/// NumPy and spreadsheets write whole numbers as "4.", "4.0" and "4.0e+00".
std::optional<std::int64_t> numberIn(std::string_view word);
/// Throws InputError for a word that is none.
std::vector<std::int64_t> numbersIn(std::string_view text);
/// What stands in each pair of brackets that has no other inside it. Throws InputError if they do not match.
std::vector<std::string_view> innermostGroups(std::string_view text);

}  // namespace queenlab::forms
