/// An experiment's summary and its runs, as tables that grow while it is under way.
#pragma once

#include <QAbstractTableModel>

#include "ui/session/experiment_runner.h"

namespace queenlab {

/// A row for each cell, with the statistics of one measure.
class SummaryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    SummaryModel(const ExperimentRunner& runner, QObject* parent);

    void setMeasure(Measure measure);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList textsOf(std::size_t cell) const;
    void refresh();

    const ExperimentRunner* runner_;
    Measure measure_ = Measure::Steps;
};

/// A row for each run that passes the filter.
class RunsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    RunsModel(const ExperimentRunner& runner, QObject* parent);

    void setFilter(std::optional<std::size_t> cell, bool unsolvedOnly);
    const Trial& trialAt(int row) const { return runner_->trials()[rows_[static_cast<std::size_t>(row)]]; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void takeNewRuns();

    const ExperimentRunner* runner_;
    std::optional<std::size_t> cell_;
    bool unsolvedOnly_ = false;
    std::vector<std::uint32_t> rows_;
    std::size_t taken_ = 0;
};

}  // namespace queenlab
