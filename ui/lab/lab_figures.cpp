#include "ui/lab/lab_figures.h"

#include <algorithm>

#include "core/io/archive.h"
#include "core/model/words.h"
#include "ui/look/controls.h"

namespace queenlab {
namespace {

constexpr std::string_view theSize = "size";

const Assignment* settingNamed(const Cell& cell, std::string_view name) {
    const auto found = std::ranges::find(cell.settings, name, &Assignment::name);
    return found == cell.settings.end() ? nullptr : &*found;
}

bool sizesVary(const Experiment& experiment) {
    return experiment.cells().front().size != experiment.cells().back().size;
}

}  // namespace

QString LabFigures::nameOf(Measure measure) {
    const std::array names{tr("Steps"), tr("Moves"), tr("Evaluations"), tr("Messages"), tr("Time")};
    return names[indexOf(measure)];
}

std::vector<std::string> LabFigures::variedParameters(const Experiment& experiment) {
    std::vector<std::string> names;
    for (const Sweep& sweep : experiment.design().sweeps) {
        if (sweep.size() > 1) names.push_back(lowerCase(sweep.front().name));
    }
    return names;
}

QString LabFigures::labelOf(std::size_t cell, std::string_view leftOut) const {
    const Cell& own = experiment_->cells()[cell];
    const std::vector<std::string> varied = variedParameters(*experiment_);
    const bool twice =
        std::ranges::count(experiment_->design().methods, own.method.strategy, &Method::strategy) > 1;
    std::string label = own.method.strategy->id;
    for (const Assignment& setting : own.settings) {
        if (setting.name != leftOut && (twice || std::ranges::find(varied, setting.name) != varied.end()))
            label += " " + setting.name + "=" + setting.value;
    }
    return leftOut != theSize && sizesVary(*experiment_) ? tr("%1, n = %2").arg(qt(label), qt(own.sizeText()))
                                                         : qt(label);
}

Figure LabFigures::blank() const {
    std::int64_t fewest = experiment_->seedCount();
    for (const CellDigest& digest : *digests_) fewest = std::min(fewest, digest.runs);
    QString seeds = qt(counted(experiment_->seedCount(), "seed"));
    if (fewest < experiment_->seedCount()) seeds = tr("%1 of %2").arg(number(fewest), seeds);
    const bool ownSize =
        !sizesVary(*experiment_) && experiment_->cells().front().size == experiment_->scene().size();
    Figure figure{.title =
                      ownSize ? tr("%1; %2").arg(sentence(titleOf(experiment_->scene())), seeds) : seeds};
    if (digests_->size() > mostSeries) figure.note = tr("At most %1 series are drawn. ").arg(mostSeries);
    return figure;
}

FigureAxis LabFigures::effortAxis(const QString& title) const {
    const bool time = measure_ == Measure::Microseconds;
    return {title.arg(time ? tr("seconds") : nameOf(measure_).toLower()), FigureAxis::Scale::Log, {}, !time};
}

Figure LabFigures::shareSolved() const {
    Figure figure = blank();
    figure.x = effortAxis(tr("%1 allowed (log scale)"));
    figure.y = {tr("Share of all runs solved"), FigureAxis::Scale::Percent};
    for (std::size_t cell = 0; cell < std::min(digests_->size(), mostSeries); ++cell) {
        FigureSeries& series = figure.series.emplace_back(FigureSeries{labelOf(cell), {}, true, false});
        for (const CurvePoint point : (*digests_)[cell].solvedWithin[indexOf(measure_)])
            series.points.push_back({point.x, point.y});
        // Nothing is known beyond the longest run, so the line ends there.
        series.points.push_back(
            {(*digests_)[cell].spreads[indexOf(measure_)].most.value, (*digests_)[cell].success.value});
    }
    if (figure.series.size() == 1) figure.title = tr("%1: %2").arg(figure.series.front().name, figure.title);
    return figure;
}

Figure LabFigures::boxes() const {
    Figure figure = blank();
    figure.x = effortAxis(tr("%1 (log scale)"));
    figure.y.scale = FigureAxis::Scale::Named;
    figure.note += tr("Least, quartiles, median and most, over all runs.");
    for (std::size_t cell = std::min(digests_->size(), mostSeries); cell-- > 0;) {
        if ((*digests_)[cell].runs == 0) continue;
        figure.y.names << labelOf(cell);
        figure.boxes.push_back({(*digests_)[cell].spreads[indexOf(measure_)], cell});
    }
    if (std::ranges::any_of(figure.boxes, [](const FigureBox& box) { return box.spread.most.atLeast; }))
        figure.note += tr(" An arrow: some runs hit the limit, and count at it.");
    return figure;
}

void LabFigures::gather(Figure& figure, std::string_view leftOut,
                        const std::function<std::optional<FigurePoint>(std::size_t)>& pointOf) const {
    for (std::size_t cell = 0; cell < digests_->size(); ++cell) {
        const std::optional<FigurePoint> point = (*digests_)[cell].runs > 0 ? pointOf(cell) : std::nullopt;
        if (!point) continue;
        const QString label = labelOf(cell, leftOut);
        const auto series = std::ranges::find(figure.series, label, &FigureSeries::name);
        if (series != figure.series.end()) {
            series->points.push_back(*point);
        } else if (figure.series.size() < mostSeries) {
            figure.series.push_back({label, {*point}});
        }
    }
    for (FigureSeries& series : figure.series) std::ranges::stable_sort(series.points, {}, &FigurePoint::x);
    if (figure.series.size() < mostSeries) figure.note.clear();
    if (figure.series.size() == 1) figure.title = tr("%1: %2").arg(figure.series.front().name, figure.title);
}

Figure LabFigures::bySize() const {
    if (!sizesVary(*experiment_))
        return {.note = tr("Give two or more sizes, such as 8, 16, 32, to see how the effort grows.")};
    Figure figure = blank();
    figure.x = {tr("n, the number of files (log scale)"), FigureAxis::Scale::Log};
    figure.y = effortAxis(tr("Median %1 (log scale)"));
    gather(figure, theSize, [this](std::size_t cell) {
        const Spread& spread = (*digests_)[cell].spreads[indexOf(measure_)];
        return FigurePoint{static_cast<double>(experiment_->cells()[cell].size.width), spread.median.value,
                           spread.lowerQuartile.value, spread.upperQuartile.value,
                           spread.median.atLeast || (*digests_)[cell].success.value < 0.5};
    });
    figure.note +=
        tr("Bars span the quartiles. Hollow: most runs were not solved, or a limit bears on the median.");
    return figure;
}

Figure LabFigures::byParameter(const std::string& name) const {
    if (name.empty())
        return {.note = tr("Give a parameter two or more values, such as sideways = 0, 10, 100, to see what "
                           "it does to success.")};
    Figure figure = blank();
    figure.x = {qt(name), FigureAxis::Scale::Named};
    figure.y = {tr("Share of runs solved"), FigureAxis::Scale::Percent};
    for (const Cell& cell : experiment_->cells()) {
        if (const Assignment* const setting = settingNamed(cell, name)) figure.x.names << qt(setting->value);
    }
    figure.x.names.removeDuplicates();
    std::ranges::stable_sort(figure.x.names, {}, [](const QString& value) { return value.toDouble(); });
    gather(figure, name, [&](std::size_t cell) -> std::optional<FigurePoint> {
        const Assignment* const setting = settingNamed(experiment_->cells()[cell], name);
        if (!setting) return std::nullopt;
        const Share success = (*digests_)[cell].success;
        return FigurePoint{static_cast<double>(figure.x.names.indexOf(qt(setting->value))), success.value,
                           success.low, success.high};
    });
    figure.note += tr("Bars span the 95% interval. The values are evenly spaced.");
    return figure;
}

}  // namespace queenlab
