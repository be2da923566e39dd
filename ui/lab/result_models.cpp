#include "ui/lab/result_models.h"

#include "core/io/tables.h"
#include "core/model/words.h"
#include "ui/lab/lab_figures.h"
#include "ui/look/controls.h"

namespace queenlab {
namespace {

QString nameWithSettings(const Cell& cell) {
    return qt(trimmed(cell.method.strategy->id + " " + cell.parameters()));
}

/// The first column is a name, and the others are figures.
QVariant tableData(const QModelIndex& index, int role, const std::function<QStringList()>& texts) {
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight));
    if (role == Qt::ToolTipRole && index.column() == 0) return plainTip(texts().front());
    return role == Qt::DisplayRole ? texts().value(index.column()) : QVariant();
}

}  // namespace

SummaryModel::SummaryModel(const ExperimentRunner& runner, QObject* parent)
    : QAbstractTableModel(parent), runner_(&runner) {
    connect(&runner, &ExperimentRunner::progressed, this, &SummaryModel::refresh);
    connect(&runner, &ExperimentRunner::restarted, this, [this] {
        beginResetModel();
        endResetModel();
    });
}

void SummaryModel::setMeasure(Measure measure) {
    measure_ = measure;
    refresh();
}

void SummaryModel::refresh() {
    if (rowCount({}) > 0) Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

int SummaryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(runner_->digests().size());
}

int SummaryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 10;
}

QVariant SummaryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const std::array<std::pair<QString, QString>, 10> headings{
        {{tr("Strategy"),
          tr("With the parameters that were listed, and any others that differ from their defaults.")},
         {tr("Size"), tr("Of the board.")},
         {tr("Runs"), tr("How many are done.")},
         {tr("Solved"), tr("The share of all runs that found a solution.")},
         {tr("95% interval"), tr("Wilson's interval for the share solved.")},
         {tr("Not solved"), tr("How the others ended.")},
         {tr("Q1"), tr("The lower quartile. Like the next three it is over all runs, and ≥ says that a run "
                       "which hit a limit bears on it.")},
         {tr("Median"), tr("Half of the runs took no more.")},
         {tr("Q3"), tr("The upper quartile.")},
         {tr("Mean"), tr("A run that hit a limit counts with the effort that it had used.")}}};
    if (orientation != Qt::Horizontal) return {};
    const auto& [heading, tip] = headings[static_cast<std::size_t>(section)];
    if (role == Qt::ToolTipRole) return plainTip(tip);
    return tableData(createIndex(0, section), role, [&] {
        return QStringList(columnCount({}), headings[static_cast<std::size_t>(section)].first);
    });
}

QVariant SummaryModel::data(const QModelIndex& index, int role) const {
    return tableData(index, role, [&] { return textsOf(static_cast<std::size_t>(index.row())); });
}

QStringList SummaryModel::textsOf(std::size_t cell) const {
    const Cell& own = runner_->experiment()->cells()[cell];
    const CellDigest& digest = runner_->digests()[cell];
    QStringList texts{nameWithSettings(own), qt(own.sizeText()), number(digest.runs)};
    if (digest.runs == 0) return texts;
    QStringList others;
    for (const Outcome outcome : allOutcomes) {
        if (const std::int64_t count = digest.outcomes[indexOf(outcome)];
            count > 0 && outcome != Outcome::Solved)
            others << number(count) + u' ' + qt(nameOf(outcome));
    }
    texts << qt(wordsForShare(digest.success.value))
          << qt(wordsForShare(digest.success.low)).chopped(1) + u'–' + qt(wordsForShare(digest.success.high))
          << others.join(QStringLiteral(", "));
    const Spread& spread = digest.spreads[indexOf(measure_)];
    for (const Estimate estimate : {spread.lowerQuartile, spread.median, spread.upperQuartile, spread.mean})
        texts << qt(wordsFor(estimate, measure_));
    return texts;
}

RunsModel::RunsModel(const ExperimentRunner& runner, QObject* parent)
    : QAbstractTableModel(parent), runner_(&runner) {
    connect(&runner, &ExperimentRunner::progressed, this, &RunsModel::takeNewRuns);
    connect(&runner, &ExperimentRunner::restarted, this, [this] { setFilter(std::nullopt, unsolvedOnly_); });
}

void RunsModel::setFilter(std::optional<std::size_t> cell, bool unsolvedOnly) {
    beginResetModel();
    cell_ = cell;
    unsolvedOnly_ = unsolvedOnly;
    rows_.clear();
    taken_ = 0;
    endResetModel();
    takeNewRuns();
}

void RunsModel::takeNewRuns() {
    std::vector<std::uint32_t> more;
    for (; taken_ < runner_->trials().size(); ++taken_) {
        const Trial& trial = runner_->trials()[taken_];
        if ((!unsolvedOnly_ || trial.outcome != Outcome::Solved) &&
            (!cell_ || runner_->experiment()->cellOf(trial.run) == cell_))
            more.push_back(static_cast<std::uint32_t>(taken_));
    }
    if (more.empty()) return;
    beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(more.size()) - 1);
    rows_.insert(rows_.end(), more.begin(), more.end());
    endInsertRows();
}

int RunsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RunsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 5 + static_cast<int>(allMeasures.size());
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role == Qt::ToolTipRole) return {};
    return tableData(createIndex(0, section), role, [] {
        QStringList headings{tr("Strategy"), tr("Size"), tr("Seed"), tr("Outcome"), tr("Conflicts")};
        for (const Measure measure : allMeasures) headings << LabFigures::nameOf(measure);
        return headings;
    });
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
    return tableData(index, role, [&] {
        const Experiment& experiment = *runner_->experiment();
        const Trial& trial = trialAt(index.row());
        const Cell& cell = experiment.cells()[experiment.cellOf(trial.run)];
        QStringList texts{nameWithSettings(cell), qt(cell.sizeText()),
                          QString::number(experiment.seedOf(trial.run)), qt(nameOf(trial.outcome)),
                          number(trial.conflicts)};
        for (const std::int64_t effort : trial.effort) texts << number(effort);
        texts.back() = qt(wordsFor(Estimate{static_cast<double>(trial[Measure::Microseconds]) / 1e6},
                                   Measure::Microseconds));
        return texts;
    });
}

}  // namespace queenlab
