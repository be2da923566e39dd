#include "core/lab/batch.h"

#include <cmath>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace queenlab {
namespace {

using namespace std::chrono_literals;

class Batch {
public:
    Batch(const Experiment& experiment, BatchOptions options, const std::atomic<bool>& cancelled,
          const std::function<void(std::span<const Trial>)>& deliver)
        : experiment_(&experiment),
          options_(options),
          cancelled_(&cancelled),
          deliver_(&deliver),
          total_(runsIn(experiment, options.shard)) {}

    void work() {
        try {
            takeChunks();
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            error_ = std::current_exception();
            broken_ = true;
        }
        room_.notify_all();
    }

    /// After a cancel, some runs are done although one before them is not.
    void finish() {
        if (error_) std::rethrow_exception(error_);
        for (const auto& waiting : done_) (*deliver_)(waiting.second);
    }

private:
    /// How far the threads may get ahead of a slow run.
    static constexpr std::int64_t mostWaiting = 1 << 16;

    bool stopped() const {
        return cancelled_->load(std::memory_order_relaxed) || broken_.load(std::memory_order_relaxed);
    }

    /// Quick runs are taken several at a time, so that the threads seldom meet at the lock.
    void takeChunks() {
        constexpr std::int64_t largestChunk = 64;
        std::optional<Scene> scene;
        std::int64_t chunk = 1;
        std::unique_lock lock(mutex_);
        for (;;) {
            room_.wait(lock, [this] { return claimed_ - delivered_ < mostWaiting || stopped(); });
            if (claimed_ >= total_ || stopped()) return;
            const std::int64_t first = claimed_;
            const std::int64_t last = claimed_ = std::min({total_, first + chunk, endOfCell(first)});
            lock.unlock();

            const Clock::time_point start = Clock::now();
            std::vector<Trial> trials;
            for (std::int64_t place = first; place < last && !stopped(); ++place) {
                if (const std::optional<Trial> trial = attempt(runAt(place), scene)) trials.push_back(*trial);
            }
            const bool quick = Clock::now() - start < 1ms && last != endOfCell(first);
            chunk = quick ? std::min(2 * chunk, largestChunk)
                          : std::max<std::int64_t>(1, last == endOfCell(first) ? 1 : chunk / 2);

            lock.lock();
            if (!trials.empty()) done_.emplace(first, std::move(trials));
            while (!done_.empty() && done_.begin()->first == delivered_ && !broken_) {
                const auto next = done_.extract(done_.begin());
                (*deliver_)(next.mapped());
                delivered_ += std::ssize(next.mapped());
            }
            room_.notify_all();
        }
    }

    /// The next cell may be far slower, so no chunk reaches into it.
    std::int64_t endOfCell(std::int64_t place) const {
        if (options_.bySeed) return total_;
        const auto nextCell = static_cast<std::int64_t>(experiment_->cellOf(runAt(place))) + 1;
        const Shard shard = options_.shard;
        return (((nextCell * experiment_->seedCount()) - shard.number) / shard.count) + 1;
    }

    std::int64_t runAt(std::int64_t place) const {
        const std::int64_t number = (place * options_.shard.count) + options_.shard.number - 1;
        const std::int64_t cells = std::ssize(experiment_->cells());
        return options_.bySeed ? ((number % cells) * experiment_->seedCount()) + (number / cells) : number;
    }

    std::optional<Trial> attempt(std::int64_t number, std::optional<Scene>& scene) const {
        const BoardSize size = experiment_->cells()[experiment_->cellOf(number)].size;
        try {
            if (!scene || scene->size() != size) scene = experiment_->sceneAt(size);
            Run run(*scene, experiment_->setupOf(number));
            while (!run.ending()) {
                if (stopped()) return std::nullopt;
                run.advance(allSteps, Clock::now() + 20ms);
            }
            const Counters& counters = run.counters();
            return Trial{number,
                         run.ending().value_or(Ending{}).outcome,
                         run.best().score.conflicts,
                         {run.step(), counters[Counter::Moves], counters[Counter::Evaluations],
                          counters[Counter::Messages], std::llround(run.searchTime().count() * 1e6)},
                         run.best().score.unplaced};
        } catch (const std::bad_alloc&) {
            return Trial{number, Outcome::Failed};
        }
    }

    const Experiment* experiment_;
    BatchOptions options_;
    const std::atomic<bool>* cancelled_;
    const std::function<void(std::span<const Trial>)>* deliver_;
    std::int64_t total_;
    std::atomic<bool> broken_ = false;

    std::mutex mutex_;
    std::condition_variable room_;
    std::int64_t claimed_ = 0;  ///< These count places in this shard's own order.
    std::int64_t delivered_ = 0;
    std::map<std::int64_t, std::vector<Trial>> done_;
    std::exception_ptr error_;
};

}  // namespace

int coreCount() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

std::int64_t runsIn(const Experiment& experiment, Shard shard) {
    return experiment.runCount() < shard.number ? 0
                                                : ((experiment.runCount() - shard.number) / shard.count) + 1;
}

void runBatch(const Experiment& experiment, BatchOptions options, const std::atomic<bool>& cancelled,
              const std::function<void(std::span<const Trial>)>& deliver) {
    Batch batch(experiment, options, cancelled, deliver);
    {
        // This thread only waits: what it allocated would share cache lines with the experiment, which all
        // are reading.
        std::vector<std::jthread> workers(
            static_cast<std::size_t>(options.threads > 0 ? options.threads : coreCount()));
        for (std::jthread& worker : workers) worker = std::jthread([&batch] { batch.work(); });
    }
    batch.finish();
}

}  // namespace queenlab
