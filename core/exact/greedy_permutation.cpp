#include "core/exact/greedy_permutation.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "core/model/large_arrays.h"

namespace queenlab {

GreedyPermutation::GreedyPermutation(BoardSize size, const std::vector<Square>& staying)
    : width_(static_cast<std::size_t>(size.width)),
      height_(static_cast<std::size_t>(size.height)),
      rankOf_(largeArray(width_, noRank)),
      filled_{width_},
      rising_(((width_ + height_) / 64) + 2),
      falling_(rising_.size()),
      ranks_(largeArray<int>(height_)) {
    std::vector<bool> used(height_);
    for (const Square square : staying) {
        mark(filled_.emplace_back(static_cast<std::size_t>(square.file)), square.rank);
        used[static_cast<std::size_t>(square.rank)] = true;
    }
    std::ranges::sort(filled_, std::greater());
    std::iota(ranks_.begin(), ranks_.end(), 0);
    if (!staying.empty())
        std::erase_if(ranks_, [&used](int rank) { return used[static_cast<std::size_t>(rank)]; });
    skipFilledFiles();
}

void GreedyPermutation::mark(std::size_t file, int rank) {
    const std::size_t rise = file + height_ - static_cast<std::size_t>(rank);
    const std::size_t fall = file + static_cast<std::size_t>(rank);
    rising_[rise / 64] |= std::uint64_t{1} << (rise % 64);
    falling_[fall / 64] |= std::uint64_t{1} << (fall % 64);
    rankOf_[file] = rank;
}

void GreedyPermutation::skipFilledFiles() {
    for (; file_ < width_ && file_ == filled_.back(); ++file_) filled_.pop_back();
}

bool GreedyPermutation::advance(Rng& rng, std::size_t work) {
    if (shuffled_ < ranks_.size()) {
        Rng own = rng;  // In a register.
        const std::size_t end = std::min(ranks_.size(), shuffled_ + work);
        std::array<std::size_t, 32> partners{};
        for (std::size_t first = shuffled_; first < end; first += partners.size()) {
            const std::size_t count = std::min(partners.size(), end - first);
            for (std::size_t i = 0; i < count; ++i) {
                partners[i] = own.below(first + i + 1);
                prefetch(&ranks_[partners[i]]);
            }
            for (std::size_t i = 0; i < count; ++i) std::swap(ranks_[first + i], ranks_[partners[i]]);
        }
        shuffled_ = end;
        rng = own;
    } else if (read_ < ranks_.size()) {
        tryRanks(std::min(ranks_.size(), read_ + work));
    } else {
        const bool stuck = passedOver_ == ranks_.size();
        ranks_.resize(passedOver_);
        read_ = passedOver_ = 0;
        if (stuck && file_ < width_) {
            unsafe_.push_back(static_cast<int>(file_));
            mark(file_++, ranks_.back());
            ranks_.pop_back();
        }
    }
    skipFilledFiles();
    return file_ < width_;
}

/// Whether a rank is safe cannot be guessed, so nothing here branches on it.
void GreedyPermutation::tryRanks(std::size_t end) {
    constexpr std::size_t ahead = 24;
    const std::size_t stop = filled_.back();
    const std::size_t height = height_;
    constexpr std::size_t fitsTheCache = 2'000'000;
    const std::size_t fetchUntil = height > fitsTheCache ? ranks_.size() : 0;
    int* const ranks = ranks_.data();
    int* const rankOf = rankOf_.data();
    std::uint64_t* const rising = rising_.data();
    std::uint64_t* const falling = falling_.data();
    std::size_t file = file_;
    std::size_t read = read_;
    std::size_t passedOver = passedOver_;
    for (; read < end && file < stop; ++read) {
        if (read + ahead < fetchUntil) {
            const auto coming = static_cast<std::size_t>(ranks[read + ahead]);
            prefetch(&rising[(file + height - coming) / 64]);
            prefetch(&falling[(file + coming) / 64]);
        }

        const int rank = ranks[read];
        const std::size_t rise = file + height - static_cast<std::size_t>(rank);
        const std::size_t fall = file + static_cast<std::size_t>(rank);
        const std::uint64_t safe =
            ~(rising[rise / 64] >> (rise % 64) | falling[fall / 64] >> (fall % 64)) & 1;
        rising[rise / 64] |= safe << (rise % 64);
        falling[fall / 64] |= safe << (fall % 64);
        rankOf[file] = ranks[passedOver] = rank;
        file += safe;
        passedOver += 1 - safe;
    }
    tries_ += static_cast<std::int64_t>(read - read_);
    file_ = file;
    read_ = read;
    passedOver_ = passedOver;
}

}  // namespace queenlab
