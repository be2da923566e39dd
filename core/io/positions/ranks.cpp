#include "core/io/positions/ranks.h"

#include <algorithm>

#include "core/io/positions/forms.h"
#include "core/model/limits.h"
#include "core/model/validation.h"
#include "core/model/words.h"

namespace queenlab::forms {

void Rank::add(Piece piece) {
    piece.at.file = static_cast<int>(std::min<std::int64_t>(width++, limits::queensSide));
    pieces.push_back(std::move(piece));
}

void Rank::add(Ground each) {
    if (each != Ground::Open) ground.emplace_back(static_cast<int>(width), each);
    ++width;
}

Scene sceneOfRanks(const std::vector<Rank>& ranks) {
    std::map<std::int64_t, int> votes;
    std::int64_t width = ranks.front().width;
    for (const Rank& each : ranks) {
        if (const int count = ++votes[each.width]; count > votes[width]) width = each.width;
    }
    std::vector<Piece> pieces;
    Terrain terrain(checkedSize(width, std::ssize(ranks)));
    int rank = terrain.size().height;
    for (const Rank& each : ranks) {
        --rank;
        if (each.width != width)
            throw InputError("{} has {}, but the board is {} wide", each.place, counted(each.width, "square"),
                             width);
        for (const Piece& piece : each.pieces) pieces.emplace_back(piece).at.rank = rank;
        for (const auto& [file, ground] : each.ground) terrain.paint({{file, rank}, {file, rank}}, ground);
    }
    std::ranges::sort(pieces, {}, &Piece::at);
    Scene scene = sceneOf(width, std::ssize(ranks), pieces);
    scene.setTerrain(std::move(terrain));
    checkLimits(scene);
    return scene;
}

}  // namespace queenlab::forms
