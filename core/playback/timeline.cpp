#include "core/playback/timeline.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace queenlab {

std::size_t Timeline::Stretch::bytes() const {
    constexpr std::size_t overhead = 2 * sizeof(Stretch);
    return overhead + (keyframe.pieceCount() * sizeof(Square)) + (moves.capacity() * sizeof(Entry));
}

Timeline::Timeline(std::vector<Stretch> stretches, std::size_t thinned, std::size_t budget)
    : stretches_(std::move(stretches)), thinned_(thinned), budget_(budget) {
    recount();
    thin();
}

void Timeline::restart(Step step, const Scene& scene) {
    while (!stretches_.empty() && stretches_.back().first >= step) stretches_.pop_back();
    if (!stretches_.empty()) {
        Stretch& last = stretches_.back();
        std::erase_if(last.moves, [&](const Entry& move) { return last.first + move.stepsIn >= step; });
    }
    recount();
    open(step, scene);
}

void Timeline::recount() {
    thinned_ = std::min(thinned_, stretches_.size());
    bytes_ = thinnedBytes_ = 0;
    for (std::size_t i = 0; i < stretches_.size(); ++i) {
        if (i + 1 < stretches_.size()) bytes_ += stretches_[i].bytes();
        if (i < thinned_) thinnedBytes_ += stretches_[i].bytes();
    }
}

Timeline Timeline::within(std::size_t budget) const {
    return {stretches_, thinned_, budget};
}

void Timeline::record(Step step, const Scene& scene, const Changes& changes) {
    if (!changes.any()) return;
    Stretch& last = stretches_.back();
    const bool full =
        last.moves.size() + changes.moves.size() > std::max<std::size_t>(4096, scene.pieceCount());
    if (changes.wholesale || full || step - last.first > std::numeric_limits<std::uint32_t>::max()) {
        open(step, scene);
        return;
    }
    const auto stepsIn = static_cast<std::uint32_t>(step - last.first);
    for (const Move& move : changes.moves) last.moves.push_back({stepsIn, move.piece, move.to});
}

void Timeline::open(Step step, const Scene& scene) {
    if (!stretches_.empty()) bytes_ += stretches_.back().bytes();
    stretches_.push_back({step, scene});
    thin();
}

void Timeline::thin() {
    while (bytes_ > budget_) {
        if (thinnedBytes_ > budget_ / 2 && thinned_ > 1) {
            std::vector<Stretch> kept;
            for (std::size_t i = 0; i < stretches_.size(); ++i) {
                if (i >= thinned_ || i % 2 == 0) {
                    kept.push_back(std::move(stretches_[i]));
                } else {
                    bytes_ -= stretches_[i].bytes();
                    thinnedBytes_ -= stretches_[i].bytes();
                }
            }
            stretches_ = std::move(kept);
            thinned_ = (thinned_ + 1) / 2;
        } else if (thinned_ + 1 < stretches_.size()) {
            Stretch& oldest = stretches_[thinned_++];
            bytes_ -= oldest.moves.capacity() * sizeof(Entry);
            oldest.moves = std::vector<Entry>();
            thinnedBytes_ += oldest.bytes();
        } else {
            return;
        }
    }
}

std::size_t Timeline::stretchAt(Step step) const {
    const auto after = std::ranges::upper_bound(stretches_, step, {}, &Stretch::first);
    return after == stretches_.begin() ? 0 : static_cast<std::size_t>(after - stretches_.begin()) - 1;
}

Step Timeline::keptAtOrBefore(Step step) const {
    const std::size_t index = stretchAt(step);
    return index < thinned_ ? stretches_[index].first : step;
}

Step Timeline::keptAtOrAfter(Step step) const {
    return keptAtOrBefore(step) == step ? step : stretches_[stretchAt(step) + 1].first;
}

Scene Timeline::sceneAt(Step step) const {
    const Stretch& stretch = stretches_[stretchAt(step)];
    Scene scene = stretch.keyframe;
    for (const Entry& move : stretch.moves) {
        if (stretch.first + move.stepsIn > step) break;
        scene.put(move.piece, move.to);
    }
    return scene;
}

std::vector<Position> Timeline::positionsBetween(Step first, Step last) const {
    std::vector<Position> positions;
    const auto keep = [&positions](const Scene& scene) {
        if (positions.empty() || positions.back() != scene.position()) positions.push_back(scene.position());
    };
    for (std::size_t index = stretchAt(first); index <= stretchAt(last); ++index) {
        const Stretch& stretch = stretches_[index];
        Scene scene = stretch.keyframe;
        Step now = stretch.first;
        for (const Entry& move : stretch.moves) {
            const Step step = stretch.first + move.stepsIn;
            if (step > last) break;
            if (std::exchange(now, step) != step && step > first) keep(scene);
            scene.put(move.piece, move.to);
        }
        keep(scene);
    }
    return positions;
}

}  // namespace queenlab
