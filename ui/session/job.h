/// The one way to work off the window's thread. A job can be cancelled, tells its progress, and has its
/// errors told.
#pragma once

#include <QObject>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "core/exact/budget.h"

namespace queenlab {

class JobQueue;

class Job : public std::enable_shared_from_this<Job> {
public:
    /// Something to do on the window's thread. It may be empty.
    using Answer = std::function<void()>;

    Job(JobQueue& queue, Limits limits) : queue_(&queue), budget_(limits, cancelled_) {}

    /// Asks it to stop. What it has found still comes.
    void cancel() { cancelled_ = true; }
    /// Nothing more is heard of it, and if it has not started it never does.
    void abandon() { abandoned_ = cancelled_ = true; }
    bool isAbandoned() const { return abandoned_; }
    const std::atomic<bool>& cancelled() const { return cancelled_; }

    /// It is spent once the job is cancelled, and it holds the job's progress.
    Budget& budget() { return budget_; }
    /// For news from a job that is still at work.
    void tell(Answer news);

private:
    JobQueue* queue_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> abandoned_ = false;
    Budget budget_;
};

/// A thread that does jobs in order. Make it its owner's last member: when it goes, it waits for the jobs in
/// hand and drops their answers.
class JobQueue : public QObject {
public:
    using Work = std::function<Job::Answer(Job&)>;

    /// Whatever a job throws comes to `failed`, in words, on the window's thread.
    explicit JobQueue(std::function<void(const QString& why)> failed) : failed_(std::move(failed)) {}
    ~JobQueue() override;
    Q_DISABLE_COPY_MOVE(JobQueue)

    std::shared_ptr<Job> start(Work work, Limits limits = {});
    /// Blocks until every job is done. Their answers come later, as ever.
    void wait();

protected:
    void customEvent(QEvent* event) override;

private:
    friend class Job;

    void serve();
    void perform(Job& job, const Work& work);

    std::function<void(const QString&)> failed_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::pair<std::shared_ptr<Job>, Work>> jobs_;  ///< The first is the one in hand.
    std::deque<std::pair<std::shared_ptr<Job>, Job::Answer>> answers_;
    bool closing_ = false;
    std::thread thread_;
};

/// What went wrong, for the user.
QString wordsFor(const std::exception& error);

}  // namespace queenlab
