#include "ui/session/job.h"

#include <QCoreApplication>

namespace queenlab {

QString wordsFor(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error))
        return QCoreApplication::translate("Job", "the computer ran out of memory");
    return QString::fromUtf8(error.what());
}

void Job::tell(Answer news) {
    if (!news) return;
    const std::scoped_lock lock(queue_->mutex_);
    queue_->answers_.emplace_back(shared_from_this(), std::move(news));
    QCoreApplication::postEvent(queue_, new QEvent(QEvent::User));
}

JobQueue::~JobQueue() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

std::shared_ptr<Job> JobQueue::start(Work work, Limits limits) {
    auto job = std::make_shared<Job>(*this, limits);
    if (!thread_.joinable()) thread_ = std::thread(&JobQueue::serve, this);
    const std::scoped_lock lock(mutex_);
    jobs_.emplace_back(job, std::move(work));
    changed_.notify_all();
    return job;
}

void JobQueue::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

void JobQueue::serve() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) return;
        auto [job, work] = std::move(jobs_.front());
        lock.unlock();
        if (!job->isAbandoned()) perform(*job, work);
        work = nullptr;
        lock.lock();
        jobs_.pop_front();
        changed_.notify_all();
    }
}

void JobQueue::perform(Job& job, const Work& work) {
    try {
        job.tell(work(job));
    } catch (const std::exception& error) {
        job.tell([this, why = wordsFor(error)] { failed_(why); });
    }
}

void JobQueue::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(mutex_);
    const auto [job, answer] = std::move(answers_.front());
    answers_.pop_front();
    lock.unlock();
    if (!job->isAbandoned()) answer();
}

}  // namespace queenlab
