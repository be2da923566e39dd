/// The forms that come from chess: named squares, FEN, and LaTeX for the package `chessboard`.
#include <QRegularExpression>
#include <algorithm>

#include "core/io/positions/forms.h"
#include "core/io/positions/ranks.h"
#include "core/io/positions/scene_recipe.h"
#include "core/model/limits.h"
#include "core/model/words.h"

namespace queenlab::forms {
namespace {

QString qStringOf(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

bool isSmall(char letter) {
    return letter >= 'a' && letter <= 'z';
}

Piece pieceOfLetter(ClassId kind, char letter, Square square) {
    return {.kind = kind, .at = square, .side = std::string(isSmall(letter) ? blackSide : whiteSide)};
}

Rank fenRank(std::string_view text, std::size_t number) {
    Rank rank{fmt::format("rank {}", number)};
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        if (digits > 0) {
            constexpr std::int64_t tooWide = limits::queensSide + 1;
            rank.width += std::min(wholeNumber(text.substr(0, digits)).value_or(tooWide), tooWide);
        } else if (const auto kind = classOfLetter(text.front())) {
            rank.add(pieceOfLetter(*kind, text.front(), offBoard));
        } else {
            throw InputError("{}: {} is an unknown piece; the letters are K, Q, R, B, N and P", rank.place,
                             qStringOf(text).first(1).toStdString());
        }
        text.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return rank;
}

Reading fromFen(std::string_view text) {
    static const QRegularExpression usualTail(
        QStringLiteral(
            R"(\A[\s,;"\]]*([wb]([\s,;]+[-KQkq]+([\s,;]+(-|[a-z]\d+)([\s,;]+\d+){0,2})?)?)?[\s,;"\]]*\z)"),
        QRegularExpression::CaseInsensitiveOption);
    std::string_view placement = firstWordOf(text);
    const std::string_view tail(placement.end(), text.end());
    if (placement.ends_with('/')) placement.remove_suffix(1);
    if (std::ranges::count(placement, '/') >= limits::queensSide)
        throw InputError("the FEN is past the limit of {} ranks", grouped(limits::queensSide));
    const std::vector<std::string_view> fields = split(placement, '/');
    std::vector<Rank> ranks;
    ranks.reserve(fields.size());
    for (const std::string_view field : fields) ranks.push_back(fenRank(field, fields.size() - ranks.size()));
    Reading reading{sceneOfRanks(ranks)};
    if (!usualTail.match(qStringOf(tail)).hasMatch())
        reading.warnings.push_back(
            fmt::format("what follows the FEN is passed over: {}", inQuotes(trimmed(tail))));
    return reading;
}

/// In LaTeX the case of a piece's letter is its colour. Elsewhere a small one is part of the file's name.
Piece namedPiece(std::string_view word, bool smallIsBlack) {
    const auto kind = word.size() > 2 && word[1] >= 'A' ? classOfLetter(word[0]) : std::nullopt;
    const bool namesPiece = kind && (smallIsBlack || !isSmall(word[0])) && isSmall(word[1]);
    const auto square = squareNamed(word.substr(namesPiece ? 1 : 0));
    if (!square) throw InputError("{} is not a square, such as a1 or Nc3", inQuotes(word));
    return namesPiece ? pieceOfLetter(*kind, word[0], *square) : Piece{queenClass, *square};
}

Reading fromNames(const std::vector<const Line*>& lines) {
    static const QRegularExpression sized(QStringLiteral(R"(\A\s*(\d+\s*[xX×]\s*\d+)\s*:)"));
    constexpr int chessSide = 8;
    const std::string size =
        sized.match(qStringOf(lines.front()->data.substr(0, 40))).captured(1).toStdString();
    std::vector<Piece> pieces;
    int side = chessSide;
    std::string_view doubtful;
    for (const Line* line : lines) {
        for (const std::string_view word :
             wordsOf(line == lines.front() && !size.empty() ? line->data.substr(line->data.find(':'))
                                                            : line->data)) {
            const Square square = pieces
                                      .emplace_back(within(fmt::format("line {}", line->number),
                                                           [word] { return namedPiece(word, false); }))
                                      .at;
            if (word.size() > 2 && word[1] >= 'A' && classOfLetter(word[0]) && squareNamed(word) == square)
                doubtful = word;
            side = std::max({side, square.file + 1, square.rank + 1});
        }
    }
    const BoardSize board = size.empty() ? BoardSize{side, side}
                                         : readSize(QString::fromStdString(size).remove(u' ').toStdString());
    Reading reading{sceneOf(board.width, board.height, pieces)};
    if (size.empty() && !doubtful.empty() && side > 2 * std::ssize(pieces))
        reading.warnings.push_back(
            fmt::format("{} is read as a square on a very wide board; to name a piece, write a capital and "
                        "then a small letter, as in Qa1",
                        inQuotes(doubtful)));
    return reading;
}

Reading fromLatex(const QString& keys) {
    static const QRegularExpression key(QStringLiteral(R"((\w+)\s*(?:=\s*(\{[^}]*\}|[^,]*))?)"));
    static const QStringList ofLooksAlone{"showmover", "boardfontsize", "labelfontsize", "smallboard",
                                          "tinyboard", "largeboard",    "normalboard"};
    Square corner = BoardSize().area().high;
    std::vector<Piece> pieces;
    std::optional<Reading> fromField;
    std::vector<std::string> unread;
    bool placed = false;
    for (const QRegularExpressionMatch& each : key.globalMatch(keys)) {
        const QString name = each.captured(1).toLower();
        const std::string value = each.captured(2).toStdString();
        const bool coloured =
            name == u"setwhite" || name == u"addwhite" || name == u"setblack" || name == u"addblack";
        if (name == u"maxfield") {
            corner = namedPiece(trimmed(value), false).at;
        } else if (name == u"setfen" && holds(value, "/")) {
            fromField = fromFen(QString::fromStdString(value).remove(u'{').remove(u'}').toStdString());
        } else if (name == u"setpieces" || name == u"addpieces" || coloured) {
            placed = true;
            for (const std::string_view word : wordsOf(value)) {
                Piece& piece = pieces.emplace_back(namedPiece(word, true));
                if (coloured) piece.side = name.last(5).toStdString();
            }
        } else if (!ofLooksAlone.contains(name) && unread.size() < 5) {
            unread.push_back(name.left(30).toStdString());
        }
    }
    if (placed == fromField.has_value())
        throw InputError("a \\chessboard needs either setpieces or addpieces, or else setfen");
    Reading reading =
        fromField ? *fromField
                  : Reading{sceneOf(std::int64_t{corner.file} + 1, std::int64_t{corner.rank} + 1, pieces)};
    if (!unread.empty())
        reading.warnings.push_back("these keys of \\chessboard are passed over: " + listed(unread, "and"));
    return reading;
}

}  // namespace

std::optional<Fit> readFen(const Text& text, const ReadOptions& /*options*/) {
    if (!holds(text.all(), "/")) return std::nullopt;
    std::vector<std::string_view> fens;
    std::vector<std::uint32_t> lines;
    for (const Line& line : text.lines()) {
        const bool tagged = lowerCase(trimmed(line.whole).substr(0, 5)) == "[fen ";
        const std::string_view fen = tagged ? trimmed(line.whole).substr(5) : line.data;
        const std::vector<std::string_view> words = wordsOf(fen);
        const bool slashed = !words.empty() && holds(words.front(), "/") && lowerCase(words.front()) != "n/a";
        const bool meant = tagged || line.isData() || (!text.firstData() && words.size() <= 6);
        if (!slashed || !meant) continue;
        fens.push_back(fen);
        lines.push_back(line.number);
    }
    if (fens.empty()) return std::nullopt;
    return Fit{[fens](std::size_t board) { return fromFen(fens[board]); }, fens.size(), std::move(lines)};
}

std::optional<Fit> readSquares(const Text& text, const ReadOptions& /*options*/) {
    const std::vector<std::string_view> opening = wordsOf(text.data().substr(0, 200));
    const bool sized = !opening.empty() && holds(opening.front(), "xX\xC3") &&
                       holds(opening.front().substr(0, 1), "0123456789") && holds(text.data(), ":");
    // "Q000" is a rank of a grid.
    const bool named = !opening.empty() && squareNamed(opening.front()) &&
                       (opening.front().size() < 4 || !madeOf(opening.front().substr(1), "01"));
    if (!sized && !named) return std::nullopt;

    // A heading or a label begins another board.
    std::vector<std::vector<const Line*>> boards;
    bool parted = true;
    for (const Line& line : text.lines()) {
        parted = parted || (line.kind == Line::Kind::Prose && !trimmed(line.whole).starts_with('#'));
        if (!line.isData()) continue;
        if (std::exchange(parted, false) || lowerCase(trimmed(line.whole)).starts_with("solution"))
            boards.emplace_back();
        boards.back().push_back(&line);
    }
    return Fit{[boards](std::size_t board) { return fromNames(boards[board]); }, boards.size()};
}

std::optional<Fit> readLatex(const Text& text, const ReadOptions& /*options*/) {
    constexpr std::string_view command = "\\chessboard";
    const std::string_view all = text.all();
    std::vector<QString> boards;
    std::vector<std::uint32_t> lines;
    for (std::size_t start = all.find(command); start != std::string_view::npos;
         start = all.find(command, start)) {
        const std::size_t end = all.find(']', start);
        if (end == std::string_view::npos)
            throw InputError("line {}: this \\chessboard has no keys in brackets", text.lineAt(start));
        boards.push_back(qStringOf(all.substr(start + command.size(), end - start - command.size())));
        for (std::uint32_t line = text.lineAt(start); line <= text.lineAt(end); ++line) lines.push_back(line);
        start = end;
    }
    if (boards.empty()) return std::nullopt;

    // The rest of the source is the frame round it.
    for (const Line& line : text.lines()) {
        if (holds(trimmed(line.whole).substr(0, 1), "%\\")) lines.push_back(line.number);
    }
    std::ranges::sort(lines);
    return Fit{[boards](std::size_t board) { return fromLatex(boards[board]); }, boards.size(),
               std::move(lines)};
}

}  // namespace queenlab::forms
