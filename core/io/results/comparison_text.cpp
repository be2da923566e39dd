#include "core/io/results/comparison_text.h"

#include <fmt/format.h>

#include "core/model/words.h"

namespace queenlab {

const TableRow& comparisonHeadings() {
    static const TableRow headings{{"a"},      {"b"},          {"size"},   {"measure"},
                                   {"u"},      {"p"},          {"p_holm"}, {"a12"},
                                   {"a_runs"}, {"a_unsolved"}, {"b_runs"}, {"b_unsolved"}};
    return headings;
}

TableRow comparisonRow(const Experiment& experiment, const Comparison& comparison) {
    const auto& [a, b, measure, test, holmP] = comparison;
    const Cell& cell = experiment.cells()[a.cell];
    TableRow row{{cell.name()},
                 {experiment.cells()[b.cell].name()},
                 {cell.sizeText(), cell.size.width == cell.size.height},
                 {std::string(nameOf(measure))}};
    for (const double figure : {test.u, test.p, holmP, test.a12})
        row.push_back({fmt::format("{}", figure), true});
    for (const std::int64_t count : {a.runs, a.unsolved, b.runs, b.unsolved})
        row.push_back({std::to_string(count), true});
    return row;
}

std::string wordsForP(double p) {
    return p < 0.001 ? "p < 0.001" : fmt::format("p = {:.3f}", p);
}

std::string wordsFor(const Experiment& experiment, const Comparison& comparison) {
    const bool aLeads = comparison.test.a12 <= 0.5;
    const Comparison::Side& leader = aLeads ? comparison.a : comparison.b;
    const Comparison::Side& other = aLeads ? comparison.b : comparison.a;
    const std::string first = experiment.cells()[leader.cell].name();
    const std::string second = experiment.cells()[other.cell].name();
    const std::string_view measure =
        comparison.measure == Measure::Microseconds ? "time" : nameOf(comparison.measure);
    const std::string wins = wordsForShare(aLeads ? 1 - comparison.test.a12 : comparison.test.a12);

    std::string words = fmt::format("At size {}, ", experiment.cells()[leader.cell].sizeText());
    words += comparison.isClear() ? fmt::format("{} beats {} in {}: it wins {} of pairs of runs ({}).", first,
                                                second, measure, wins, wordsForP(comparison.holmP))
                                  : fmt::format(
                                        "{} and {} show no clear difference in {}: the first wins {} of "
                                        "pairs of runs, which may be chance ({}).",
                                        first, second, measure, wins, wordsForP(comparison.holmP));
    if (leader.unsolved + other.unsolved == 0) return words;
    return words + fmt::format(" Unsolved runs rank last: {} of {}, against {} of {}.",
                               grouped(leader.unsolved), grouped(leader.runs), grouped(other.unsolved),
                               grouped(other.runs));
}

std::string wordsFor(const Growth& growth) {
    return fmt::format("n^{:.2f} ({:.2f} to {:.2f})", growth.exponent, growth.low, growth.high);
}

}  // namespace queenlab
