#include "ui/session/experiment_runner.h"

#include <set>

#include "core/io/tables.h"

namespace queenlab {

struct ExperimentRunner::Job {
    std::shared_ptr<const Experiment> experiment;
    Clock::time_point start = Clock::now();
    std::atomic<bool> cancelled = false;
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

ExperimentRunner::ExperimentRunner() {
    constexpr int betweenReports = 200;
    tick_.setInterval(betweenReports);
    connect(&tick_, &QTimer::timeout, this, &ExperimentRunner::collect);
}

ExperimentRunner::~ExperimentRunner() {
    cancel();
}

void ExperimentRunner::cancel() {
    if (job_) job_->cancelled = true;
}

void ExperimentRunner::clear() {
    cancel();
    tick_.stop();
    job_.reset();
    experiment_.reset();
    trials_.clear();
    digests_.clear();
    running_ = collecting_ = false;
    elapsed_ = {};
    Q_EMIT restarted();
}

void ExperimentRunner::start(const std::shared_ptr<const Experiment>& experiment) {
    clear();
    job_ = std::make_shared<Job>();
    job_->experiment = experiment_ = experiment;
    job_->samples.resize(experiment->cells().size());
    digests_.resize(experiment->cells().size());
    running_ = true;
    worker_.post([job = job_] {
        runBatch(*job->experiment, {.bySeed = true}, job->cancelled, [&job](std::span<const Trial> trials) {
            const std::scoped_lock lock(job->mutex);
            job->fresh.insert(job->fresh.end(), trials.begin(), trials.end());
        });
        const std::scoped_lock lock(job->mutex);
        job->finished = true;
        return Errands::Answer();
    });
    tick_.start();
    Q_EMIT restarted();
}

void ExperimentRunner::collect() {
    if (std::exchange(collecting_, true)) return;
    statistician_.post([this, job = job_] {
        std::unique_lock lock(job->mutex);
        std::vector<Trial> fresh = std::exchange(job->fresh, {});
        const bool finished = job->finished;
        lock.unlock();

        std::map<std::size_t, CellDigest> changed;
        for (const Trial& trial : fresh) {
            const std::size_t cell = job->experiment->cellOf(trial.run);
            job->samples[cell].add(trial);
            changed.try_emplace(cell);
        }
        for (auto& [cell, digest] : changed)
            digest = digestOf(job->experiment->cells()[cell], job->samples[cell]);
        return [this, job, finished, fresh = std::move(fresh), changed = std::move(changed)] {
            if (job != job_) return;
            trials_.insert(trials_.end(), fresh.begin(), fresh.end());
            for (const auto& [cell, digest] : changed) digests_[cell] = digest;
            elapsed_ = Clock::now() - job->start;
            collecting_ = false;
            running_ = !finished;
            if (finished) tick_.stop();
            Q_EMIT progressed();
        };
    });
}

}  // namespace queenlab
