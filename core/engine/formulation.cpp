#include "core/engine/formulation.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace queenlab {
namespace {

Area boundsOf(const std::vector<Area>& areas) {
    Area bounds = areas.front();
    for (const Area& area : areas) {
        bounds.low = {std::min(bounds.low.file, area.low.file), std::min(bounds.low.rank, area.low.rank)};
        bounds.high = {std::max(bounds.high.file, area.high.file),
                       std::max(bounds.high.rank, area.high.rank)};
    }
    return bounds;
}

Strip rayFrom(Square from, Offset step, BoardSize size) {
    const auto room = [](int at, int by, int extent) {
        if (by == 0) return std::numeric_limits<int>::max();
        return by > 0 ? extent - 1 - at : at;
    };
    return {from + step, step,
            std::min(room(from.file, step.dx, size.width), room(from.rank, step.dy, size.height))};
}

/// The squares that some number of moves can reach, as runs along files.
std::vector<Strip> reachable(const Constraint& constraint, const std::vector<Offset>& directions,
                             BoardSize size) {
    std::vector<bool> reached(static_cast<std::size_t>(size.squares()));
    reached[size.indexOf(constraint.origin)] = true;
    std::vector<Square> found{constraint.origin};
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Offset step : directions) {
            // A square that was reached before will carry this ray on by itself.
            for (Square at = found[next] + step; size.contains(at) && !reached[size.indexOf(at)];
                 at = at + step) {
                if (!constraint.admits(at)) continue;
                reached[size.indexOf(at)] = true;
                found.push_back(at);
            }
        }
    }
    std::ranges::sort(found);
    std::vector<Strip> runs;
    for (const Square square : found) {
        if (runs.empty() || runs.back()[runs.back().length] != square) runs.push_back({square, {0, 1}, 0});
        ++runs.back().length;
    }
    return runs;
}

}  // namespace

Formulation::Formulation(Scene scene, FileUse fileUse) : scene_(std::move(scene)) {
    if (fileUse != FileUse::Never && suitsFiles(scene_)) {
        shareOutFiles();
        const auto displaced = [this](PieceId piece) {
            return scene_.isPlaced(piece) && scene_.squareOf(piece).file != fileOf(piece);
        };
        byFiles_ = fileUse == FileUse::Always || std::ranges::none_of(free_, displaced);
        if (byFiles_) return;
        files_.clear();
        free_.clear();
    }
    for (const PieceId piece : scene_.pieces()) {
        if (!scene_.isPinned(piece)) free_.push_back(piece);
    }
}

bool Formulation::suitsFiles(const Scene& scene) {
    if (std::cmp_not_equal(scene.pieceCount(), scene.size().width)) return false;
    for (const ClassId kind : scene.kindsInUse()) {
        if (!scene.ontology()[kind].attacksLikeQueen()) return false;
    }
    for (const auto& [piece, constraint] : scene.constraints()) {
        if (constraint.directions || !constraint.region.empty()) return false;
    }
    if (scene.pinCount() < 2) return true;
    std::vector<bool> pinned(scene.pieceCount());
    for (const PieceId piece : scene.pieces()) {
        if (!scene.isPinned(piece)) continue;
        const auto file = static_cast<std::size_t>(scene.squareOf(piece).file);
        if (pinned[file]) return false;
        pinned[file] = true;
    }
    return true;
}

void Formulation::shareOutFiles() {
    files_.assign(scene_.pieceCount(), -1);
    free_.assign(scene_.pieceCount(), noPiece);  // The owner of each file, until the pins are taken out.
    const auto claim = [this](PieceId piece, int file) {
        PieceId& owner = free_[static_cast<std::size_t>(file)];
        if (owner != noPiece) return;
        owner = piece;
        files_[indexOf(piece)] = file;
    };
    for (const bool pins : {true, false}) {
        for (const PieceId piece : scene_.pieces()) {
            if (scene_.isPlaced(piece) && scene_.isPinned(piece) == pins)
                claim(piece, scene_.squareOf(piece).file);
        }
    }
    int spare = 0;
    for (const PieceId piece : scene_.pieces()) {
        while (fileOf(piece) < 0) claim(piece, spare++);
    }
    std::erase_if(free_, [this](PieceId piece) { return scene_.isPinned(piece); });
    if (std::ranges::is_sorted(files_)) files_ = std::vector<int>();
}

Targets Formulation::anywhere(PieceId piece) const {
    const Constraint& constraint = scene_.constraintOf(piece);
    if (byFiles()) return {Area{{fileOf(piece), 0}, {fileOf(piece), scene_.size().height - 1}}, constraint};
    return {constraint.region.empty() ? scene_.size().area() : boundsOf(constraint.region), constraint};
}

Targets Formulation::domainOf(PieceId piece) const {
    const Constraint& constraint = scene_.constraintOf(piece);
    if (!constraint.directions || constraint.origin == offBoard) return anywhere(piece);
    return {reachable(constraint, *constraint.directions, scene_.size()), constraint};
}

Targets Formulation::movesOf(PieceId piece, Square from) const {
    const Constraint& constraint = scene_.constraintOf(piece);
    if (!constraint.directions || from == offBoard) return domainOf(piece);
    std::vector<Strip> rays;
    for (const Offset step : *constraint.directions) rays.push_back(rayFrom(from, step, scene_.size()));
    return {std::move(rays), constraint};
}

bool Formulation::alike(PieceId one, PieceId other) const {
    return !byFiles() && scene_.kindOf(one) == scene_.kindOf(other) &&
           scene_.constraintOf(one) == scene_.constraintOf(other);
}

std::vector<std::vector<PieceId>> Formulation::groups() const {
    std::vector<std::vector<PieceId>> all;
    for (const PieceId piece : free_) {
        const auto sameAs = [&](const std::vector<PieceId>& group) { return alike(group.front(), piece); };
        const auto group = byFiles() ? all.end() : std::ranges::find_if(all, sameAs);
        (group == all.end() ? all.emplace_back() : *group).push_back(piece);
    }
    return all;
}

}  // namespace queenlab
