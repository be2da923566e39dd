#include "core/lab/results.h"

#include <algorithm>

namespace queenlab {

bool Results::has(std::int64_t run) const {
    return std::ranges::binary_search(trials, run, {}, &Trial::run);
}

void Results::add(std::span<const Trial> more) {
    const auto added = trials.insert(trials.end(), more.begin(), more.end());
    std::ranges::sort(added, trials.end(), {}, &Trial::run);
    std::ranges::inplace_merge(trials, added, {}, &Trial::run);
}

bool sameRuns(const Experiment& one, const Experiment& other) {
    const auto alike = [](const Cell& a, const Cell& b) { return a.method == b.method && a.size == b.size; };
    if (!std::ranges::equal(one.cells(), other.cells(), alike) ||
        one.design().seeds != other.design().seeds || one.design().limits != other.design().limits)
        return false;
    return std::ranges::all_of(one.cells(), [&](const Cell& cell) {
        return cell.method != one.cells().front().method ||
               one.sceneAt(cell.size) == other.sceneAt(cell.size);
    });
}

}  // namespace queenlab
