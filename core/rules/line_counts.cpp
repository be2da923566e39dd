#include "core/rules/line_counts.h"

namespace queenlab {

std::int64_t LineCounts::addAll(const std::vector<Square>& position, Tally tally) {
    Byte* const bytes = bytes_.data();
    std::int64_t pairs = 0;
    for (const Square square : position) {
        if (square.file < 0) continue;
        const std::size_t line = tally.counterOf(square);
        if (bytes[line] == Byte{0}) [[likely]] {
            bytes[line] = Byte{1};
        } else {
            pairs += add(line);
        }
    }
    return pairs;
}

int LineCounts::crowded(std::size_t line) const {
    const auto more = excess_.find(line);
    return static_cast<int>(full) + (more == excess_.end() ? 0 : more->second);
}

int LineCounts::addToCrowded(std::size_t line) {
    return static_cast<int>(full) + excess_[line]++;
}

}  // namespace queenlab
