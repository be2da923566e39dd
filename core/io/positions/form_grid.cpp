/// A board drawn as rows of marks. What each mark means is in a legend, or is worked out from which marks
/// there are.
#include <algorithm>
#include <variant>

#include "core/io/positions/forms.h"
#include "core/io/positions/grid_cells.h"
#include "core/io/positions/ranks.h"
#include "core/io/positions/scene_recipe.h"
#include "core/model/words.h"

namespace queenlab::forms {
namespace {

using Meaning = std::variant<Ground, Piece>;
using Legend = std::map<QChar, Meaning>;

constexpr QStringView emptyMarks = u" .-_0·•□■⬜⬛";
constexpr QStringView queenMarks = u"1xX*";
constexpr QStringView closedMarks = u"xX*#";

std::string textOfMark(QChar mark) {
    return QString(mark).toStdString();
}

Legend readLegend(std::string_view text) {
    Legend legend;
    for (QString rest = QString::fromUtf8(text.data(), std::ssize(text)).trimmed(); !rest.isEmpty();) {
        const qsizetype equals = rest.indexOf(u'=', 1);
        if (equals < 0 || rest.first(equals).trimmed().size() != 1)
            throw InputError("{} is not of the form MARK=MEANING, as in Q=queen,X=wall",
                             inQuotes(rest.toStdString()));
        const QString meaning = rest.sliced(equals + 1).section(u',', 0, 0).section(u';', 0, 0);
        const std::string name = lowerCase(trimmed(meaning.toStdString()));
        const std::map<std::string, Ground> grounds{
            {"empty", Ground::Open}, {"closed", Ground::Closed}, {"wall", Ground::Wall}};
        if (grounds.contains(name)) {
            legend[rest.front()] = grounds.at(name);
        } else {
            const PieceCount piece =
                within(fmt::format("{} is not empty, closed, wall or a piece", inQuotes(name)),
                       [&] { return readPieceName(name, *Ontology::standard()); });
            legend[rest.front()] = Piece{.kind = piece.kind, .side = piece.side};
        }
        rest = rest.mid(equals + meaning.size() + 2).trimmed();
    }
    return legend;
}

std::optional<ClassId> classOfMark(QChar mark) {
    const qsizetype glyph = QStringView(u"♔♕♖♗♘♙♚♛♜♝♞♟").indexOf(mark);
    return classOfLetter(glyph >= 0 ? std::string_view("KQRBNP")[static_cast<std::size_t>(glyph % 6)]
                                    : mark.toLatin1());
}

/// Works out what the marks of one grid mean.
class Interpreter {
public:
    Interpreter(const std::vector<CellRow>& rows, const ReadOptions& options)
        : rows_(&rows), options_(&options), n_(rows.front().cells.size()) {
        for (const CellRow& row : rows) {
            for (const QChar cell : row.cells) ++counts_[cell];
        }
    }

    Reading read(Legend given) {
        legend_ = std::move(given);
        if (legend_.empty() && counts_.size() == 2) interpretTwoMarks();
        const bool namesPieces = std::ranges::any_of(
            counts_, [](const auto& each) { return classOfMark(each.first).has_value(); });
        for (const auto& [mark, count] : counts_) {
            if (!legend_.contains(mark)) interpret(mark, count, namesPieces);
        }
        std::vector<Rank> ranks;
        ranks.reserve(rows_->size());
        for (const CellRow& row : *rows_) ranks.push_back(rankOf(row));
        reading_.scene = sceneOfRanks(ranks);
        return std::move(reading_);
    }

private:
    void offer(std::string label, const std::string& legend, bool fill) {
        ReadOptions options = *options_;
        options.legend = legend;
        options.fill = fill;
        reading_.others.push_back({std::move(label), std::move(options)});
    }

    /// The mark that occurs n times or fewer is the queen, unless each has a meaning of its own.
    void interpretTwoMarks() {
        auto [rare, common] = std::pair{counts_.begin()->first, counts_.rbegin()->first};
        const auto isKnown = [](QChar mark) { return emptyMarks.contains(mark) || classOfMark(mark); };
        if (emptyMarks.contains(rare) || (!emptyMarks.contains(common) && counts_[rare] > counts_[common]))
            std::swap(rare, common);
        if (isKnown(rare) ? isKnown(common) : emptyMarks.contains(common) && queenMarks.contains(rare))
            return;

        const auto legendFor = [](QChar queen, QChar empty) {
            return textOfMark(queen) + "=queen," + textOfMark(empty) + "=empty";
        };
        if (counts_[rare] > n_ || (counts_[common] <= n_ && !emptyMarks.contains(common))) {
            offer(textOfMark(rare) + " is a queen", legendFor(rare, common), false);
            offer(textOfMark(common) + " is a queen", legendFor(common, rare), false);
            offer(textOfMark(rare) + " is a closed square",
                  textOfMark(rare) + "=closed," + textOfMark(common) + "=empty", true);
            throw Ambiguity(fmt::format("{} occurs {} and {} occurs {}, so it is not clear which is the "
                                        "queen; give --legend, as in '{}'",
                                        inQuotes(textOfMark(rare)), counted(counts_[rare], "time"),
                                        inQuotes(textOfMark(common)), counted(counts_[common], "time"),
                                        legendFor(rare, common)),
                            reading_.others);
        }
        legend_ = {{rare, Piece{classOfMark(rare).value_or(queenClass)}}, {common, Ground::Open}};
        if (!isKnown(rare) && counts_[rare] != n_) doubtQueens(rare);
    }

    void doubtQueens(QChar mark) {
        const std::string legend = textOfMark(mark) + "=closed";
        reading_.warnings.push_back(
            fmt::format("each {} is read as a queen; if they are closed squares, give --legend '{}' --fill",
                        inQuotes(textOfMark(mark)), legend));
        if (counts_.size() == 2)
            offer("They are closed squares",
                  legend + "," +
                      textOfMark(mark == counts_.begin()->first ? counts_.rbegin()->first
                                                                : counts_.begin()->first) +
                      "=empty",
                  true);
    }

    void interpret(QChar mark, std::int64_t count, bool namesPieces) {
        if (emptyMarks.contains(mark)) {
            legend_[mark] = Ground::Open;
        } else if (const std::optional<ClassId> kind = classOfMark(mark)) {
            legend_[mark] = Piece{*kind};
        } else if (namesPieces && closedMarks.contains(mark)) {
            legend_[mark] = Ground::Closed;
            reading_.warnings.push_back(
                fmt::format("each {} is read as a closed square; --legend can say otherwise",
                            inQuotes(textOfMark(mark))));
            offer(textOfMark(mark) + " is a wall", textOfMark(mark) + "=wall", options_->fill);
            offer(textOfMark(mark) + " is an empty square", textOfMark(mark) + "=empty", options_->fill);
        } else if (queenMarks.contains(mark)) {
            legend_[mark] = Piece{};
            if (mark != u'1' && count != n_) doubtQueens(mark);
        }
    }

    Rank rankOf(const CellRow& row) const {
        Rank rank{fmt::format("line {}", row.line)};
        for (const QChar cell : row.cells) {
            const auto meaning = legend_.find(cell);
            if (meaning == legend_.end())
                throw InputError("{}: {} is neither a piece nor an empty square; --legend can say what it is",
                                 rank.place, inQuotes(textOfMark(cell)));
            const bool pinned = std::ranges::binary_search(row.pinned, rank.width);
            std::visit([&rank](const auto& each) { rank.add(each); }, meaning->second);
            if (pinned && std::holds_alternative<Piece>(meaning->second)) rank.pieces.back().pinned = true;
        }
        return rank;
    }

    const std::vector<CellRow>* rows_;
    const ReadOptions* options_;
    std::int64_t n_;
    std::map<QChar, std::int64_t> counts_;
    Legend legend_;
    Reading reading_{Scene()};
};

/// Numbers other than 0 and 1 are lists or areas; and one line of numbers, one column, or bracketed twos are
/// lists or pairs.
bool isNoGrid(const Text& text, const std::vector<std::vector<CellRow>>& boards) {
    const std::vector<CellRow>& rows = boards.front();
    const auto isNumbers = [](const CellRow& row) {
        return std::ranges::all_of(
            row.cells, [](QChar cell) { return cell.isDigit() || QStringView(u" -:").contains(cell); });
    };
    const auto hasDigit = [](const CellRow& row) {
        return std::ranges::any_of(row.cells, [](QChar cell) { return cell.isDigit(); });
    };
    const auto isBits = [](const CellRow& row) {
        return std::ranges::all_of(row.cells, [](QChar cell) { return QStringView(u" 01").contains(cell); });
    };
    if (rows.empty() || (hasDigit(rows.front()) && rows.size() == 1)) return true;
    if (!std::ranges::all_of(rows, isNumbers) || std::ranges::none_of(rows, hasDigit)) return false;
    const qsizetype width = rows.front().cells.size();
    return 2 * std::ranges::count_if(rows, isBits) <= std::ssize(rows) || width == 1 ||
           (width == 2 && holds(text.data(), "[({")) || holds(text.data(), ":");
}

}  // namespace

std::optional<Fit> readGrid(const Text& text, const ReadOptions& options) {
    const Legend legend = within("--legend", [&] { return readLegend(options.legend); });
    const bool wanted = !legend.empty() || !options.as.empty();
    // A long list of ranks is not worth taking apart.
    if (!wanted && text.data().size() > 10'000 && 4 * std::ranges::count_if(text.data(), [](char each) {
                                                      return each >= '2' && each <= '9';
                                                  }) > std::ssize(text.data()))
        return std::nullopt;

    QString marks = legend.empty() ? QString() : emptyMarks.toString();
    for (const auto& each : legend) marks += each.first;
    auto grids = std::make_shared<Grids>(gridsIn(text, marks));
    std::erase_if(grids->boards, [](const std::vector<CellRow>& rows) { return rows.empty(); });
    if (grids->boards.empty() || (!wanted && isNoGrid(text, grids->boards))) return std::nullopt;

    const auto board = [grids, legend, &options](std::size_t place) {
        Reading reading = Interpreter(grids->boards[place], options).read(legend);
        const bool namesPiece = std::ranges::any_of(
            legend, [](const auto& each) { return std::holds_alternative<Piece>(each.second); });
        if (!legend.empty() && !namesPiece && reading.scene.pieceCount() == 0 && !options.fill &&
            options.pieces.empty())
            throw InputError(
                "--legend: it names no piece, and the board has none; add one such as Q=queen, or give "
                "--pieces or --fill");
        return reading;
    };
    return Fit{board, grids->boards.size(), grids->lines};
}

}  // namespace queenlab::forms
