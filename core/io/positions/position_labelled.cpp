/// The two forms that state the board's size beside named squares: "4x4: a2 b4", and LaTeX for the package
/// `chessboard`.
#include <QRegularExpression>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/positions/position_forms.h"
#include "core/io/positions/position_writer.h"
#include "core/io/positions/scene_recipe.h"
#include "core/model/input_error.h"
#include "core/model/validation.h"

namespace queenlab {
namespace {

/// Nothing, if a placed piece is not one of chess.
std::optional<std::vector<std::string>> squareWords(const Scene& scene, bool queensBare) {
    std::vector<std::string> words;
    for (const PieceId piece : scene.pieces()) {
        if (!scene.isPlaced(piece)) continue;
        if (!Ontology::isStandard(scene.kindOf(piece))) return std::nullopt;
        words.push_back((queensBare ? "" : symbolOf(scene.classOf(piece))) + nameOf(scene.squareOf(piece)));
    }
    return words;
}

}  // namespace

std::optional<std::string> namedSquaresOf(const Scene& scene) {
    const auto words = squareWords(scene, scene.kindsInUse() == std::vector{queenClass});
    if (!words) return std::nullopt;
    const bool usual = scene.size() == BoardSize{} && !words->empty();
    return fmt::format("{}{}", usual ? "" : nameOf(scene.size()) + ": ", fmt::join(*words, " "));
}

std::optional<std::string> latexOf(const Scene& scene) {
    constexpr int lettersForFiles = 26;
    const auto words = squareWords(scene, false);
    if (!words || scene.size().width > lettersForFiles) return std::nullopt;
    // A square is 20 points unless told, and the text of an article is 345 by 550. The labels take about two
    // squares.
    const double points = std::min(330.0 / (scene.size().width + 2), 520.0 / (scene.size().height + 2));
    const std::string scale = points < 20 ? fmt::format(", boardfontsize={0:.1f}pt, labelfontsize={1:.1f}pt",
                                                        points, std::min(8.0, points * 0.6))
                                          : "";
    return fmt::format(
        "% \\usepackage{{chessboard}}\n\\chessboard[maxfield={}, showmover=false{}, setpieces={{{}}}]",
        nameOf(scene.size().area().high), scale, fmt::join(*words, ", "));
}

std::optional<Scene> forms::readLabelled(std::string_view text) {
    static const QRegularExpression sized(
        QStringLiteral("\\A\\s*(\\d+[xX]\\d+):\\s*((?:[A-Za-z]+\\d+[\\s,;]*+)*+)\\z"));
    static const QRegularExpression corner(QStringLiteral("maxfield\\s*=\\s*(\\w+)"));
    static const QRegularExpression pieces(QStringLiteral("setpieces\\s*=\\s*\\{([^}]*)\\}"));
    const bool latex = text.find("\\chessboard") != std::string_view::npos;
    const std::string_view opening = text.substr(0, 40);
    if (!latex && (opening.find(':') == std::string_view::npos ||
                   opening.find_first_of("xX") == std::string_view::npos))
        return std::nullopt;

    const QString whole = QString::fromUtf8(text.data(), std::ssize(text));
    const QRegularExpressionMatch match = (latex ? pieces : sized).match(whole);
    if (!match.hasMatch() && latex)
        throw InputError("this \\chessboard has no setpieces={{...}}, which is the only key that is read");
    if (!match.hasMatch()) return std::nullopt;
    const Square high =
        squareNamed(corner.match(whole).captured(1).toStdString()).value_or(BoardSize().area().high);
    Scene scene(latex ? checkedSize(std::int64_t{high.file} + 1, std::int64_t{high.rank} + 1)
                      : readSize(match.captured(1).toStdString()));
    const std::string squares = match.captured(latex ? 1 : 2).simplified().toStdString();
    Warnings ignored;
    const Scene read = squares.empty() ? Scene() : readSquares({{1, squares}}, ignored);
    for (const PieceId piece : read.pieces()) scene.add(read.pieceOf(piece));
    validate(scene);
    return scene;
}

}  // namespace queenlab
