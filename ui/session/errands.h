/// A thread that does jobs in order, and brings their answers back to the thread that owns it.
#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>

namespace queenlab {

/// Make it its owner's last member: it waits for the jobs in hand when it goes, and drops their answers.
class Errands {
public:
    using Answer = std::function<void()>;

    Errands() {
        pool_.setMaxThreadCount(1);
        pool_.setExpiryTimeout(-1);  // Always the same thread.
    }

    /// What `job` returns is called later on the owner's thread, unless it is empty.
    void post(std::function<Answer()> job) {
        pool_.start([this, job = std::move(job)] { tell(job()); });
    }
    /// For news from a job that is still at work.
    void tell(const Answer& news) {
        if (news) QMetaObject::invokeMethod(&home_, news, Qt::QueuedConnection);
    }
    void dropWaitingJobs() { pool_.clear(); }

private:
    QObject home_;
    QThreadPool pool_;
};

}  // namespace queenlab
