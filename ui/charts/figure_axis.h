/// The range and ticks of one axis of a figure.
#pragma once

#include <utility>
#include <vector>

#include "ui/charts/figure.h"

namespace queenlab {

/// 1, 2 or 5 times a power of ten, that cuts `span` into at most `ticks` parts.
double tickInterval(double span, double ticks);

class FittedAxis {
public:
    /// It holds all the values, with about `mostTicks` ticks.
    FittedAxis(const FigureAxis& axis, const std::vector<double>& values, double mostTicks);

    /// From 0 at the low end to 1 at the high one.
    double placeOf(double value) const;
    const std::vector<std::pair<double, QString>>& ticks() const { return ticks_; }

private:
    void fitLog(const std::vector<double>& values, double mostTicks, bool whole);

    bool log_;
    double low_ = 0;
    double high_ = 1;
    std::vector<std::pair<double, QString>> ticks_;
};

}  // namespace queenlab
