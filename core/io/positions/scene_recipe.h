/// Scenes, and limits, made from a few typed words such as "6x9" and "queen=5,knight=5".
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/engine/strategy.h"
#include "core/playback/search.h"

namespace queenlab {

struct PieceCount {
    ClassId kind;
    std::int64_t count;
};

/// Each of these throws InputError.
BoardSize readSize(std::string_view text);
std::vector<PieceCount> readPieceCounts(std::string_view text);
Assignment readAssignment(std::string_view text);

/// "5s", "250ms", "2m", "1h", or a bare number of seconds.
Duration readDuration(std::string_view text);

/// A whole number from 0 up.
std::int64_t readCount(std::string_view text);

/// Whether `sceneWith` would refuse, without the cost of building the scene.
void checkRecipe(BoardSize size, const std::vector<PieceCount>& pieces, const Ontology& ontology);

/// The pieces start off the board.
Scene sceneWith(BoardSize size, const std::vector<PieceCount>& pieces,
                std::shared_ptr<const Ontology> ontology = Ontology::standard());

/// Pins the pieces on "a1,b5". On an empty square it first stands a queen from off the board.
Scene withPins(Scene scene, std::string_view squares);

}  // namespace queenlab
