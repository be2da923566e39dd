#include "core/exact/completion.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/rules/fast_paths.h"

namespace queenlab {
namespace {

using Ranks = std::uint64_t;  ///< A bit for each rank that has no pin.

class Completion {
public:
    Completion(const Scene& scene, Budget& budget)
        : scene_(pinsOnly(scene)),
          formulation_(scene_, FileUse::Always),
          ranks_(unusedRanks(scene_)),
          meter_(budget, 1024) {
        const Board pins(scene_);
        for (const PieceId piece : formulation_.freePieces()) {
            File& file = start_.emplace_back(File{piece, formulation_.fileOf(piece), 0});
            for (std::size_t i = 0; i < ranks_.size(); ++i)
                file.open |= Ranks{pins.conflictsAt(piece, {file.file, ranks_[i]}) == 0} << i;
        }
        bitOfRank_.resize(static_cast<std::size_t>(scene.size().height));
        for (std::size_t i = 0; i < ranks_.size(); ++i)
            bitOfRank_[static_cast<std::size_t>(ranks_[i])] = Ranks{1} << i;
        levels_.resize(start_.size() + 1);
    }

    std::optional<Scene> search() { return extend(start_) ? std::optional(scene_) : std::nullopt; }

private:
    struct File {
        PieceId piece;
        int file;
        Ranks open;
    };

    Ranks bitOf(std::int64_t rank) const {
        return rank >= 0 && rank < std::ssize(bitOfRank_) ? bitOfRank_[static_cast<std::size_t>(rank)] : 0;
    }

    bool extend(const std::vector<File>& files) {
        if (files.empty()) return true;
        Ranks once = 0;
        Ranks twice = 0;
        for (const File& file : files) {
            twice |= once & file.open;
            once |= file.open;
        }
        if (std::popcount(once) < std::ssize(files)) return false;

        // When every open rank is needed, one that only a single file can reach has just one option.
        const Ranks lonely = std::popcount(once) == std::ssize(files) ? once & ~twice : 0;
        const auto optionsOf = [lonely](const File& file) {
            return (file.open & lonely) != 0 ? file.open & lonely : file.open;
        };
        const File& chosen = *std::ranges::min_element(
            files, {}, [&](const File& file) { return std::popcount(optionsOf(file)); });
        for (Ranks left = optionsOf(chosen); left != 0; left &= left - 1) {
            meter_.tick();
            const int rank = ranks_[static_cast<std::size_t>(std::countr_zero(left))];
            std::vector<File>& rest = levels_[files.size()];
            rest.clear();
            for (const File& other : files) {
                const int apart = other.file - chosen.file;
                if (apart != 0)
                    rest.push_back({other.piece, other.file,
                                    other.open & ~(bitOf(rank) | bitOf(rank + apart) | bitOf(rank - apart))});
            }
            if (!extend(rest)) continue;
            scene_.put(chosen.piece, {chosen.file, rank});
            return true;
        }
        return false;
    }

    Scene scene_;
    Formulation formulation_;
    std::vector<int> ranks_;
    std::vector<Ranks> bitOfRank_;
    std::vector<File> start_;
    std::vector<std::vector<File>> levels_;
    Meter meter_;
};

}  // namespace

bool suitsCompletion(const Scene& scene) {
    return scene.size().height - scene.pinCount() <= std::numeric_limits<Ranks>::digits &&
           isPermutationPuzzle(scene);
}

std::optional<Scene> completed(const Scene& scene, Budget& budget) {
    return Completion(scene, budget).search();
}

}  // namespace queenlab
