/// An experiment under way off the window's thread, and its results so far.
#pragma once

#include <QTimer>
#include <deque>
#include <memory>
#include <mutex>

#include "core/lab/statistics.h"
#include "ui/session/job.h"

namespace queenlab {

/// All that tables and charts need of one cell. Arrays are by Measure.
struct CellDigest {
    std::int64_t runs = 0;
    std::array<std::int64_t, allOutcomes.size()> outcomes{};
    Share success;
    std::array<Spread, allMeasures.size()> spreads{};
    std::array<std::vector<CurvePoint>, allMeasures.size()> solvedWithin{};
    std::string csv;  ///< Its line of the summary.
};

class ExperimentRunner : public QObject {
    Q_OBJECT

public:
    /// Each run's result is kept, for replaying and exporting.
    static constexpr std::int64_t mostRuns = 1'000'000;

    ExperimentRunner();
    ~ExperimentRunner() override;
    Q_DISABLE_COPY_MOVE(ExperimentRunner)

    /// Drops the results of the last one.
    void start(const std::shared_ptr<const Experiment>& experiment);
    void clear();
    /// What is done stays.
    void cancel();

    bool isRunning() const { return running_; }
    /// Null before the first start.
    const std::shared_ptr<const Experiment>& experiment() const { return experiment_; }
    /// In the order that they were run: the first seed of each cell, then the second.
    const std::deque<Trial>& trials() const { return trials_; }
    const std::vector<CellDigest>& digests() const { return digests_; }
    Duration elapsed() const { return elapsed_; }

Q_SIGNALS:
    void restarted();
    void progressed();
    /// The runs that were done stay.
    void failed(const QString& why);

private:
    struct Tally;

    void fail(const QString& why);

    void collect();

    std::shared_ptr<const Experiment> experiment_;
    std::shared_ptr<Tally> tally_;
    std::shared_ptr<Job> job_;
    std::deque<Trial> trials_;
    std::vector<CellDigest> digests_;
    bool running_ = false;
    bool collecting_ = false;
    Duration elapsed_{0};
    QTimer tick_;
    JobQueue statistician_;
    JobQueue worker_;
};

}  // namespace queenlab
