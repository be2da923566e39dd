/// A value by step, in bounded memory however long the run.
#pragma once

#include <vector>

#include "core/model/counters.h"

namespace queenlab {

struct CurvePoint {
    double x = 0;
    double y = 0;

    bool operator==(const CurvePoint&) const = default;
};

/// Steps are gathered in buckets that widen as the run grows. Each keeps its lowest and highest value, so
/// a spike of one step is never averaged away.
class Curve {
public:
    static constexpr std::size_t mostBuckets = 2000;

    /// Steps must not go back; see `truncate`.
    void add(Step step, double value) {
        // An edit gives a step a second value, and a bucket could not tell which came first.
        const bool again = step == last_.step && value != last_.value;
        last_ = {step, value};
        if (buckets_.empty() || again || step - buckets_.back().first >= width_) return open();
        Bucket& bucket = buckets_.back();
        if (value < bucket.low.value) bucket.low = last_;
        if (value > bucket.high.value) bucket.high = last_;
    }

    /// For a curve in a strategy's memory, which after an edit may hold a few steps that were undone.
    void replot(Step step, double value) {
        if (last_.step > step) truncate(step);
        add(step, value);
    }

    /// Forgets everything after `step`.
    void truncate(Step step);

    /// In order of step, ending with the latest value.
    std::vector<CurvePoint> points() const;

private:
    struct Sample {
        Step step = 0;
        double value = 0;
    };
    struct Bucket {
        Step first;
        Sample low;
        Sample high;
    };

    void open();
    void widen();

    std::vector<Bucket> buckets_;
    Step width_ = 1;
    Sample last_;
};

}  // namespace queenlab
