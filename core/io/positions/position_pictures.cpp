/// The forms of position that name or draw their pieces: squares, FEN and grids.
#include <QStringList>
#include <algorithm>
#include <map>

#include "core/io/positions/position_forms.h"
#include "core/model/input_error.h"
#include "core/model/limits.h"
#include "core/model/words.h"

namespace queenlab::forms {
namespace {

using Pieces = std::vector<std::pair<ClassId, Square>>;

/// One rank of a FEN or a grid: its width, and its pieces with their files.
struct Row {
    std::string place;
    std::int64_t width = 0;
    std::vector<std::pair<ClassId, std::int64_t>> pieces{};
};

std::optional<ClassId> classOfLetter(char letter) {
    return Ontology::standard()->withSymbol(std::string_view(&letter, 1));
}

/// The top rank comes first. The board is as wide as most rows, so that the odd one out gets the blame.
Scene fromRows(const std::vector<Row>& rows) {
    std::map<std::int64_t, int> votes;
    std::int64_t width = rows.front().width;
    for (const Row& row : rows) {
        if (const int count = ++votes[row.width]; count > votes[width]) width = row.width;
    }
    Pieces pieces;
    int rank = static_cast<int>(rows.size());
    for (const Row& row : rows) {
        --rank;
        if (row.width != width) {
            throw InputError("{} has {}, but the board is {} wide", row.place, counted(row.width, "square"),
                             width);
        }
        for (const auto& [kind, file] : row.pieces)
            pieces.emplace_back(kind, Square{static_cast<int>(file), rank});
    }
    std::ranges::sort(pieces, {}, &std::pair<ClassId, Square>::second);
    return sceneOf(width, std::ssize(rows), pieces);
}

Row fenRow(std::string_view text, std::size_t rank) {
    Row row{fmt::format("rank {}", rank)};
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        if (digits > 0) {
            constexpr std::int64_t tooWide = limits::queensSide + 1;
            row.width += std::min(wholeNumber(text.substr(0, digits)).value_or(tooWide), tooWide);
        } else if (const auto kind = classOfLetter(text.front())) {
            row.pieces.emplace_back(*kind, row.width++);
        } else {
            const QString rest = QString::fromUtf8(text.data(), std::ssize(text));
            throw InputError("{}: {} is an unknown piece; the letters are K, Q, R, B, N and P", row.place,
                             rest.first(1).toStdString());
        }
        text.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return row;
}

/// Adds the square that one character draws.
void addCell(Row& row, QChar cell) {
    static const QString empty = QStringLiteral(" .-_0·•□■⬜⬛");
    static const QString marks = QStringLiteral("1xX*");
    static const QString glyphs = QStringLiteral("♔♕♖♗♘♙♚♛♜♝♞♟");
    std::optional<ClassId> kind;
    if (const qsizetype glyph = glyphs.indexOf(cell); glyph >= 0) {
        kind = classOfLetter(std::string_view("KQRBNP")[static_cast<std::size_t>(glyph % 6)]);
    } else if (marks.contains(cell)) {
        kind = queenClass;
    } else if (!empty.contains(cell)) {
        kind = classOfLetter(cell.toLatin1());
        if (!kind) {
            throw InputError(
                "{}: {} is neither a piece nor an empty square, and the text is not a list or named squares",
                row.place, inQuotes(QString(cell).toStdString()));
        }
    }
    if (kind) row.pieces.emplace_back(*kind, row.width);
    ++row.width;
}

Row gridRow(const TextLine& line) {
    Row row{fmt::format("line {}", line.number)};
    QString text = QString::fromUtf8(line.text.data(), std::ssize(line.text));
    text.remove(u'"').remove(u'[').remove(u' ');
    if (const qsizetype close = text.indexOf(u']'); close >= 0) text.truncate(close);

    // With rules or spreadsheet separators, an empty cell is an empty square.
    for (const QChar separator : QStringLiteral("|,;\t")) {
        if (!text.contains(separator)) continue;
        if (separator == u'|' && text.startsWith(separator) && text.endsWith(separator) && text.size() > 1) {
            text = text.sliced(1).chopped(1);
        }
        QStringList cells = text.split(separator);
        const bool drawsEmptySquares = text.contains(u'0') || text.contains(u'.');
        while (drawsEmptySquares && cells.back().isEmpty()) cells.removeLast();  // Only a trailing separator.
        for (QString& cell : cells) {
            if (cell.isEmpty()) cell = u'.';
        }
        text = cells.join(QString());
        break;
    }
    for (const QChar cell : std::as_const(text)) addCell(row, cell);
    return row;
}

}  // namespace

Scene readSquares(const Lines& lines, Warnings& warnings) {
    constexpr int chessSide = 8;
    Pieces pieces;
    int side = chessSide;
    std::string_view doubtful;
    for (const TextLine& line : lines) {
        for (const std::string_view word : wordsOf(line.text)) {
            const auto lettered = word.size() > 2 && word[1] >= 'A' ? classOfLetter(word[0]) : std::nullopt;
            const bool namesPiece = lettered && word[0] <= 'Z' && word[1] >= 'a';
            const auto square = squareNamed(word.substr(namesPiece ? 1 : 0));
            if (!square)
                throw InputError("line {}: {} is not a square, such as a1 or Nc3", line.number,
                                 inQuotes(word));
            if (lettered && !namesPiece) doubtful = word;
            pieces.emplace_back(namesPiece ? *lettered : queenClass, *square);
            side = std::max({side, square->file + 1, square->rank + 1});
        }
    }
    if (!doubtful.empty() && side > 2 * std::ssize(pieces)) {
        warnings.push_back(
            fmt::format("{} is read as a square on a very wide board; to name a piece, write a capital "
                        "and then a small letter, as in Qa1",
                        inQuotes(doubtful)));
    }
    return sceneOf(side, side, pieces);
}

Scene readFen(std::string_view text) {
    if (text.find('\n') != std::string_view::npos) throw InputError("a FEN is one line, but more follows it");
    text = wordsOf(text).front();
    if (text.ends_with('/')) text.remove_suffix(1);
    const auto height = static_cast<std::size_t>(std::ranges::count(text, '/')) + 1;
    if (height > limits::queensSide)
        throw InputError("the FEN is past the limit of {} ranks", grouped(limits::queensSide));
    std::vector<Row> rows;
    while (rows.size() < height) {
        const std::size_t end = std::min(text.find('/'), text.size());
        rows.push_back(fenRow(text.substr(0, end), height - rows.size()));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return fromRows(rows);
}

Scene readGrid(const Lines& lines) {
    std::vector<Row> rows;
    for (const TextLine& line : lines) {
        if (Row row = gridRow(line); row.width > 0) rows.push_back(std::move(row));
    }
    if (rows.empty()) throw InputError("the position is empty");
    return fromRows(rows);
}

}  // namespace queenlab::forms
