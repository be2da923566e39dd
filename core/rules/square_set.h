/// Any set of a board's squares, with a bit for each.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/model/square.h"

namespace queenlab {

/// Squares in a row.
struct Strip {
    Square first;
    Offset step;
    int length = 0;

    Square operator[](int index) const { return first + (step * index); }
};

/// Only for boards that can have constrained pieces, which have a million squares at most.
class SquareSet {
public:
    /// Empty.
    explicit SquareSet(BoardSize size);

    void add(Area area);
    void keepOnly(const SquareSet& other);
    /// Adds the squares of `open` that lie any distance from one of its own, along a step of the compass.
    void spread(Offset step, const SquareSet& open);

    std::int64_t size() const;
    /// As runs up the files, in order of square.
    std::vector<Strip> strips() const;

    bool operator==(const SquareSet&) const = default;

private:
    using Word = std::uint64_t;

    std::span<Word> file(int number);
    std::span<const Word> file(int number) const;

    BoardSize board_;
    std::size_t wordsInFile_;
    std::vector<Word> words_;
};

}  // namespace queenlab
