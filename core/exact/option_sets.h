/// Sets of a puzzle's options, with a bit for each, and for each option those that can stand with it.
#pragma once

#include <array>
#include <bit>

#include "core/exact/puzzle.h"

namespace queenlab {

/// A fixed size keeps a set in a few registers.
template <std::size_t Size>
class OptionSet {
public:
    void add(int option) { words_[static_cast<std::size_t>(option) / 64] |= bitOf(option); }
    void remove(int option) { words_[static_cast<std::size_t>(option) / 64] &= ~bitOf(option); }

    int size() const {
        int count = 0;
        for (const std::uint64_t word : words_) count += std::popcount(word);
        return count;
    }

    OptionSet operator&(const OptionSet& other) const {
        OptionSet both;
        for (std::size_t i = 0; i < words_.size(); ++i) both.words_[i] = words_[i] & other.words_[i];
        return both;
    }

    template <class Visit>
    void forEach(Visit visit) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            for (std::uint64_t word = words_[i]; word != 0; word &= word - 1)
                visit(static_cast<int>(i * 64) + std::countr_zero(word));
        }
    }

private:
    static std::uint64_t bitOf(int option) { return std::uint64_t{1} << static_cast<unsigned>(option) % 64; }

    std::array<std::uint64_t, Size / 64> words_{};
};

/// By option: those of the sort that can stand with it, numbered from the sort's first.
template <std::size_t Size>
std::vector<OptionSet<Size>> friendsAmong(const Puzzle& puzzle, const Sort& sort) {
    std::vector<OptionSet<Size>> friends(static_cast<std::size_t>(puzzle.optionCount()));
    for (int option = 0; option < puzzle.optionCount(); ++option) {
        for (int other = sort.first; other < sort.end(); ++other) {
            if (puzzle.canStandTogether(option, other))
                friends[static_cast<std::size_t>(option)].add(other - sort.first);
        }
    }
    return friends;
}

}  // namespace queenlab
