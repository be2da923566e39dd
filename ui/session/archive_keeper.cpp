#include "ui/session/archive_keeper.h"

#include "core/exact/count.h"
#include "ui/session/user_data.h"

namespace queenlab {
namespace {

std::optional<std::int64_t> countDistinct(const Scene& scene) {
    const std::atomic<bool> never = false;
    Budget budget({.time = Duration(0.5)}, never);
    const Count count = countSolutions(scene, 1, budget);
    return count.complete() ? std::optional(static_cast<std::int64_t>(count.distinct)) : std::nullopt;
}

}  // namespace

ArchiveKeeper::~ArchiveKeeper() {
    errands_.post([this] {
        archive_.reset();
        return Errands::Answer();
    });
}

QString ArchiveKeeper::path() {
    return userDataPath(QStringLiteral("archive.sqlite"));
}

void ArchiveKeeper::post(Job job) {
    errands_.post([this, job = std::move(job)]() -> Errands::Answer {
        try {
            if (!archive_) archive_ = std::make_unique<Archive>(path().toStdString());
            return job(*archive_);
        } catch (const std::exception& error) {
            archive_.reset();
            return
                [this, problem = tr("The archive cannot be used: %1").arg(QString::fromUtf8(error.what()))] {
                    if (std::exchange(problem_, problem) != problem) Q_EMIT failed(problem);
                };
        }
    });
}

void ArchiveKeeper::change(std::function<void(Archive&)> work) {
    post([this, work = std::move(work)](Archive& archive) {
        work(archive);
        return [this] {
            problem_.clear();
            Q_EMIT changed();
        };
    });
}

void ArchiveKeeper::add(const StoredDocument& run) {
    change([run](Archive& archive) { archive.add(run); });
}

void ArchiveKeeper::setStarred(RunId id, bool starred) {
    change([=](Archive& archive) { archive.setStarred(id, starred); });
}

void ArchiveKeeper::remove(RunId id) {
    change([id](Archive& archive) { archive.remove(id); });
}

void ArchiveKeeper::list(const ArchiveFilter& filter) {
    post([this, filter](const Archive& archive) {
        ArchiveListing listing{archive.puzzles(filter.strategy), archive.strategies(), archive.list(filter)};
        if (filter.puzzle && !listing.runs.empty()) {
            if (!counts_.contains(*filter.puzzle))
                counts_[*filter.puzzle] = countDistinct(listing.runs.front().scene);
            listing.distinctInAll = counts_[*filter.puzzle];
        }
        return [this, listing] { Q_EMIT listed(listing); };
    });
}

void ArchiveKeeper::open(RunId id) {
    post([this, id](const Archive& archive) {
        return [this, id, run = archive.open(id)] { Q_EMIT opened(id, run); };
    });
}

}  // namespace queenlab
