#include "core/rules/targets.h"

#include <algorithm>
#include <cstdlib>

namespace queenlab {

bool Targets::contains(Square square) const {
    const auto holds = [square](const Strip& strip) {
        const Offset apart = square - strip.first;
        const int index = std::max(std::abs(apart.dx), std::abs(apart.dy));
        return index < strip.length && strip[index] == square;
    };
    return (strips_ ? std::ranges::any_of(*strips_, holds) : area_.contains(square)) && admits(square);
}

std::int64_t Targets::sizeBound() const {
    if (!strips_) return std::int64_t{area_.width()} * area_.height();
    std::int64_t total = 0;
    for (const Strip& each : *strips_) total += each.length;
    return total;
}

Square Targets::draw(Rng& rng) const {
    Square square = offBoard;
    if (!strips_) {
        square.file = area_.low.file + (area_.width() == 1 ? 0 : rng.below(area_.width()));
        square.rank = area_.low.rank + rng.below(area_.height());
    } else if (const std::int64_t total = sizeBound(); total > 0) {
        int index = static_cast<int>(rng.below(total));
        auto each = strips_->begin();
        for (; index >= each->length; ++each) index -= each->length;
        square = (*each)[index];
    }
    return square != offBoard && admits(square) ? square : offBoard;
}

std::vector<Square> Targets::squares() const {
    std::vector<Square> all;
    for (int i = 0; i < stripCount(); ++i) {
        const Strip each = strip(i);
        for (int k = 0; k < each.length; ++k) {
            if (admits(each[k])) all.push_back(each[k]);
        }
    }
    return all;
}

}  // namespace queenlab
