#include "core/engine/formulation.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/rules/likeness.h"
#include "core/rules/standing.h"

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

}  // namespace

Formulation::Formulation(Scene scene, FileUse fileUse, Aim aim) : scene_(std::move(scene)), aim_(aim) {
    // Giving each queen a file takes them all for interchangeable.
    if (aim == Aim::EverySolution && suitsFiles(scene_) && interchangeableGroups(scene_).size() > 1)
        fileUse = FileUse::Never;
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
    return {reachOf(constraint, scene_.size()).strips(), constraint};
}

Targets Formulation::movesOf(PieceId piece, Square from) const {
    const Constraint& constraint = scene_.constraintOf(piece);
    if (!constraint.directions || from == offBoard) return domainOf(piece);
    std::vector<Strip> rays;
    for (const Offset step : *constraint.directions) rays.push_back(rayFrom(from, step, scene_.size()));
    return {std::move(rays), constraint};
}

bool Formulation::anyPieceCanMove(const Board& board) const {
    const auto hasRoom = [&board](const Targets& targets) {
        for (int index = 0; index < targets.stripCount(); ++index) {
            const Strip strip = targets.strip(index);
            for (int i = 0; i < strip.length; ++i) {
                if (targets.admits(strip[i]) && board.isEmpty(strip[i])) return true;
            }
        }
        return false;
    };
    if (std::cmp_equal(scene_.pieceCount(), scene_.size().squares() + board.score().unplaced)) return false;
    return std::ranges::any_of(free_, [&](PieceId piece) {
        if (!board.scene().isPlaced(piece)) return false;
        const Constraint& constraint = scene_.constraintOf(piece);
        if (constraint.directions || constraint.region.empty())
            return hasRoom(movesOf(piece, board.squareOf(piece)));
        return std::ranges::any_of(constraint.region, [&](Area area) { return hasRoom({area, constraint}); });
    });
}

bool Formulation::alike(PieceId one, PieceId other) const {
    return !byFiles() && areTwins(scene_, one, other);
}

std::vector<std::vector<PieceId>> Formulation::groups() const {
    if (!byFiles()) return aim_ == Aim::EverySolution ? interchangeableGroups(scene_) : twinGroups(scene_);
    std::vector<std::vector<PieceId>> singles;
    singles.reserve(free_.size());
    for (const PieceId piece : free_) singles.push_back({piece});
    return singles;
}

}  // namespace queenlab
