#include "core/pictures/curve.h"

namespace queenlab {

void Curve::open() {
    while (buckets_.size() >= mostBuckets) widen();
    buckets_.push_back({last_.step, last_, last_});
}

void Curve::widen() {
    width_ *= 2;
    std::vector<Bucket> merged;
    for (const Bucket& bucket : buckets_) {
        if (merged.empty() || bucket.first - merged.back().first >= width_) {
            merged.push_back(bucket);
            continue;
        }
        if (bucket.low.value < merged.back().low.value) merged.back().low = bucket.low;
        if (bucket.high.value > merged.back().high.value) merged.back().high = bucket.high;
    }
    buckets_ = std::move(merged);
}

void Curve::truncate(Step step) {
    if (last_.step <= step) return;
    while (!buckets_.empty()) {
        Bucket& bucket = buckets_.back();
        if (bucket.low.step > step) bucket.low = bucket.high;
        if (bucket.high.step > step) bucket.high = bucket.low;
        last_ = bucket.low.step > bucket.high.step ? bucket.low : bucket.high;
        if (last_.step <= step) break;
        buckets_.pop_back();
    }
    while (width_ > 1 && step / width_ < Step{mostBuckets / 2}) width_ /= 2;
}

std::vector<CurvePoint> Curve::points() const {
    std::vector<CurvePoint> points;
    points.reserve((2 * buckets_.size()) + 1);
    const auto add = [&points](Sample sample) {
        const CurvePoint point{static_cast<double>(sample.step), sample.value};
        if (points.empty() || points.back() != point) points.push_back(point);
    };
    for (const Bucket& bucket : buckets_) {
        const bool lowFirst = bucket.low.step <= bucket.high.step;
        add(lowFirst ? bucket.low : bucket.high);
        add(lowFirst ? bucket.high : bucket.low);
    }
    if (!buckets_.empty()) add(last_);
    return points;
}

}  // namespace queenlab
