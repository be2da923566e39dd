#include "ui/session/experiment_runner.h"

#include <QScopeGuard>
#include <set>

#include "core/io/tables.h"

namespace queenlab {

/// What the runs have come to, on its way from the worker to the statistician.
struct ExperimentRunner::Tally {
    std::shared_ptr<const Experiment> experiment;
    Clock::time_point start = Clock::now();

    std::vector<Sample> samples;  ///< The statistician's alone.

    std::mutex mutex;
    std::vector<Trial> fresh;
    bool finished = false;
};

namespace {

CellDigest digestOf(const Cell& cell, const Sample& sample) {
    CellDigest digest{
        .runs = sample.runs(), .success = sample.success(), .csv = csvLine(summaryRow(cell, sample))};
    for (const Outcome outcome : allOutcomes) digest.outcomes[indexOf(outcome)] = sample.count(outcome);
    for (const Measure measure : allMeasures) {
        digest.spreads[indexOf(measure)] = sample.spread(measure);
        digest.solvedWithin[indexOf(measure)] = sample.solvedWithin(measure);
    }
    return digest;
}

}  // namespace

ExperimentRunner::ExperimentRunner()
    : statistician_([this](const QString& why) { fail(why); }),
      worker_([this](const QString& why) { Q_EMIT failed(why); }) {
    constexpr int betweenReports = 200;
    tick_.setInterval(betweenReports);
    connect(&tick_, &QTimer::timeout, this, &ExperimentRunner::collect);
}

ExperimentRunner::~ExperimentRunner() {
    cancel();
}

void ExperimentRunner::cancel() {
    if (job_) job_->cancel();
}

void ExperimentRunner::fail(const QString& why) {
    cancel();
    tick_.stop();
    running_ = false;
    Q_EMIT progressed();
    Q_EMIT failed(why);
}

void ExperimentRunner::clear() {
    if (job_) job_->abandon();
    tick_.stop();
    tally_.reset();
    experiment_.reset();
    trials_.clear();
    digests_.clear();
    running_ = collecting_ = false;
    elapsed_ = {};
    Q_EMIT restarted();
}

void ExperimentRunner::start(const std::shared_ptr<const Experiment>& experiment) {
    clear();
    tally_ = std::make_shared<Tally>();
    tally_->experiment = experiment_ = experiment;
    tally_->samples.resize(experiment->cells().size());
    digests_.resize(experiment->cells().size());
    running_ = true;
    job_ = worker_.start([tally = tally_](Job& job) {
        const QScopeGuard finish([&tally] {
            const std::scoped_lock lock(tally->mutex);
            tally->finished = true;
        });
        runBatch(*tally->experiment, {.bySeed = true}, job.cancelled(),
                 [&tally](std::span<const Trial> trials) {
                     const std::scoped_lock lock(tally->mutex);
                     tally->fresh.insert(tally->fresh.end(), trials.begin(), trials.end());
                 });
        return Job::Answer();
    });
    tick_.start();
    Q_EMIT restarted();
}

void ExperimentRunner::collect() {
    if (std::exchange(collecting_, true)) return;
    statistician_.start([this, tally = tally_](Job& /*job*/) {
        std::unique_lock lock(tally->mutex);
        std::vector<Trial> fresh = std::exchange(tally->fresh, {});
        const bool finished = tally->finished;
        lock.unlock();

        std::map<std::size_t, CellDigest> changed;
        for (const Trial& trial : fresh) {
            const std::size_t cell = tally->experiment->cellOf(trial.run);
            tally->samples[cell].add(trial);
            changed.try_emplace(cell);
        }
        for (auto& [cell, digest] : changed)
            digest = digestOf(tally->experiment->cells()[cell], tally->samples[cell]);
        return [this, tally, finished, fresh = std::move(fresh), changed = std::move(changed)] {
            if (tally != tally_) return;
            trials_.insert(trials_.end(), fresh.begin(), fresh.end());
            for (const auto& [cell, digest] : changed) digests_[cell] = digest;
            elapsed_ = Clock::now() - tally->start;
            collecting_ = false;
            running_ = !finished;
            if (finished) tick_.stop();
            Q_EMIT progressed();
        };
    });
}

}  // namespace queenlab
