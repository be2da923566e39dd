/// Whether a difference between samples is more than chance, and how fast effort grows with size.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/lab/statistics.h"

namespace queenlab {

/// Mann and Whitney's test, two-sided, by the normal approximation with corrections for ties and continuity.
struct RankTest {
    double u = 0;  ///< The pairs of runs in which a's took more; a tie is half.
    double p = 1;
    double a12 = 0.5;  ///< That as a share of all pairs: Vargha and Delaney's effect size.
};

/// Runs that were not solved tie for the worst rank. Each sample must have a run.
RankTest rankTest(const Sample& a, const Sample& b, Measure measure);

/// Holm's correction for making all of these tests at once.
std::vector<double> holmCorrected(const std::vector<double>& ps);

/// Two cells of one size.
struct Comparison {
    struct Side {
        std::size_t cell = 0;
        std::int64_t runs = 0;
        std::int64_t unsolved = 0;
    };

    Side a;
    Side b;
    Measure measure = Measure::Evaluations;
    RankTest test;
    double holmP = 1;

    bool isClear() const { return holmP < 0.05; }
};

std::int64_t pairsIn(const Experiment& experiment);
/// Each pair of cells of one size that both have runs, size by size. There is a sample for each cell.
std::vector<Comparison> compareAll(const Experiment& experiment, std::span<const Sample> samples,
                                   Measure measure);

/// y grows as x to this power, with a 95% interval.
struct Growth {
    double exponent = 0;
    double low = 0;
    double high = 0;
};

/// By least squares on the logarithms, with Student's t. It needs three points, and two different x; all must
/// be above 0.
std::optional<Growth> fitGrowth(std::span<const CurvePoint> points);

}  // namespace queenlab
