#include "core/io/positions/scene_recipe.h"

#include <algorithm>
#include <utility>

#include "core/io/positions/position_forms.h"
#include "core/model/input_error.h"
#include "core/model/limits.h"
#include "core/model/occupancy.h"
#include "core/model/validation.h"
#include "core/model/words.h"

namespace queenlab {

BoardSize readSize(std::string_view text) {
    std::string size = lowerCase(text);
    constexpr std::string_view times = "×";
    if (const std::size_t at = size.find(times); at != std::string::npos) size.replace(at, times.size(), "x");
    const std::size_t by = size.find('x');
    const auto width = wholeNumber(std::string_view(size).substr(0, by));
    const auto height = by == std::string::npos ? width : wholeNumber(std::string_view(size).substr(by + 1));
    if (!width || !height) {
        throw InputError("{} is not a size, such as 8 or 6x9, within the limit of {}", inQuotes(text),
                         grouped(limits::queensSide));
    }
    return checkedSize(*width, *height);
}

Assignment readAssignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw InputError("{} is not of the form NAME=VALUE", inQuotes(text));
    return {std::string(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1)))};
}

std::int64_t readCount(std::string_view text) {
    const auto count = wholeNumber(text);
    if (!count || *count < 0) throw InputError("{} is not a whole number from 0 to 2^63 - 1", inQuotes(text));
    return *count;
}

std::vector<PieceCount> readPieceCounts(std::string_view text) {
    std::vector<PieceCount> counts;
    while (!trimmed(text).empty()) {
        const std::size_t end = std::min(text.find_first_of(",;"), text.size());
        const Assignment item = readAssignment(text.substr(0, end));
        counts.push_back({Ontology::standard()->named(item.name), readCount(item.value)});
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    if (counts.empty()) throw InputError("the list is empty; give one such as queen=5,knight=5");
    return counts;
}

Duration readDuration(std::string_view text) {
    const std::string typed = lowerCase(trimmed(text));
    const std::initializer_list<std::pair<std::string_view, double>> units{
        {"ms", 0.001}, {"s", 1}, {"min", 60}, {"m", 60}, {"h", 3600}, {"", 1}};
    for (const auto& [unit, seconds] : units) {
        if (!typed.ends_with(unit)) continue;
        const auto number = realNumber(std::string_view(typed).substr(0, typed.size() - unit.size()));
        if (number && *number >= 0) return Duration(*number * seconds);
    }
    throw InputError("{} is not a time, such as 5s, 250ms or 2m", inQuotes(text));
}

void checkRecipe(BoardSize size, const std::vector<PieceCount>& pieces, const Ontology& ontology) {
    constexpr std::int64_t safeToAdd = std::int64_t{1} << 40;
    std::int64_t total = 0;
    bool queensAlone = true;
    for (const auto& [kind, count] : pieces) {
        total = std::min(total, safeToAdd) + std::min(count, safeToAdd);
        queensAlone = queensAlone && (count == 0 || ontology[kind].attacksLikeQueen());
    }
    checkLimits(size, total, queensAlone);
}

Scene sceneWith(BoardSize size, const std::vector<PieceCount>& pieces,
                std::shared_ptr<const Ontology> ontology) {
    checkRecipe(size, pieces, *ontology);
    Scene scene(size, std::move(ontology));
    for (const auto& [kind, count] : pieces) scene.addOffBoard(kind, static_cast<std::size_t>(count));
    return scene;
}

Scene withPins(Scene scene, std::string_view squares) {
    Occupancy occupancy(scene.size(), scene.pieceCount());
    for (const PieceId piece : scene.pieces()) {
        if (scene.isPlaced(piece)) occupancy.insert(piece, scene.squareOf(piece));
    }
    std::size_t spare = 0;
    const auto waits = [&scene](PieceId piece) {
        return !scene.isPlaced(piece) && scene.kindOf(piece) == queenClass;
    };
    for (const std::string_view name : forms::wordsOf(squares)) {
        const auto square = squareNamed(name);
        if (!square) throw InputError("{} is not a square, such as a1", inQuotes(name));
        if (!scene.size().contains(*square)) {
            throw InputError("{} is outside the {} board", nameOf(*square), nameOf(scene.size()));
        }
        PieceId piece = occupancy.find(*square, *scene.position());
        if (piece == noPiece) {
            while (spare < scene.pieceCount() && !waits(pieceNumber(spare))) ++spare;
            if (spare == scene.pieceCount()) {
                throw InputError("{} is empty, and there is no queen off the board to stand there",
                                 nameOf(*square));
            }
            piece = pieceNumber(spare);
            scene.put(piece, *square);
            occupancy.insert(piece, *square);
        }
        scene.setPinned(piece, true);
    }
    return scene;
}

}  // namespace queenlab
