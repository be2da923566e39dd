#include "ui/session/worker.h"

#include <algorithm>

namespace queenlab {
namespace {

using namespace std::chrono_literals;

constexpr auto slice = 8ms;
constexpr auto betweenReports = 16'667us;

/// Short enough that a time limit is met on time at the slowest speed.
constexpr auto longestNap = 50ms;

}  // namespace

Worker::Worker() : timer_(new QTimer(this)) {
    timer_->setSingleShot(true);
    timer_->setTimerType(Qt::PreciseTimer);
    connect(timer_, &QTimer::timeout, this, &Worker::work);
}

void Worker::receive(const Handover<Order>& handover) {
    const std::shared_ptr<const Order> order = handover.take();
    std::visit([this](const auto& content) { obey(content); }, order->content);
    hasNews_ = hasNews_ || order->serial != serial_;
    serial_ = order->serial;
    report();
    schedule();
}

void Worker::obey(const order::Load& load) {
    halt();
    offerToArchive();
    player_.reset();
    player_ = load.history ? std::make_unique<Player>(*load.history, load.setup)
                           : std::make_unique<Player>(load.scene, load.setup);
}

void Worker::obey(const Intervention& intervention) {
    const auto& ending = player_->run().ending();
    const bool wasSolved = player_->atEnd() && ending && ending->outcome == Outcome::Solved;
    const bool samePieces = intervention.scene.samePieces(player_->run().scene());
    if (intervention.step == 0) offerToArchive();
    player_->intervene(intervention);
    if (samePieces && !wasSolved && player_->run().search().score().solved()) {  // By hand.
        unarchived_ = true;
        offerToArchive();
    }
    stepsOwed_ = linesOwed_ = 0;
    playing_ = (playing_ || (wasSolved && keepSolving_)) && !player_->atEnd();
    stepsDue_ = 0;  // At a slow speed, the class sees the edit before it sees the answer.
    lastPlayed_ = Clock::now();
}

void Worker::obey(order::Play play) {
    halt();
    if (!play.playing) return;
    goOnFromEnding();
    playing_ = !player_->atEnd();
    stepsDue_ = 1;
    lastPlayed_ = Clock::now();
}

void Worker::obey(order::Hold hold) {
    held_ = hold.held;
    lastPlayed_ = Clock::now();
}

void Worker::obey(order::Forward /*forward*/) {
    playing_ = false;
    goOnFromEnding();
    ++stepsOwed_;
}

void Worker::obey(order::ForwardLine /*forward*/) {
    playing_ = false;
    goOnFromEnding();
    ++linesOwed_;
}

void Worker::obey(order::Back /*back*/) {
    playing_ = false;
    linesOwed_ = 0;
    if (stepsOwed_ > 0) {
        --stepsOwed_;
    } else {
        player_->back();
    }
}

void Worker::obey(order::Seek seek) {
    halt();
    player_->seek(seek.step);
}

void Worker::obey(order::Peek peek) {
    peek_ = peek.step;
}

void Worker::obey(order::Speed speed) {
    speed_ = speed.stepsPerSecond;
    stepsDue_ = std::min(stepsDue_, 1.0);
}

void Worker::obey(Limits limits) {
    player_->setLimits(limits);
}

void Worker::obey(order::KeepSolving keep) {
    keepSolving_ = keep.on;
}

void Worker::obey(order::Drawn /*drawn*/) {
    awaitingDrawn_ = false;
}

void Worker::obey(order::Inspect inspect) {
    inspected_ = inspect.piece;
}

void Worker::obey(const order::Save& save) {
    const bool wanted = save.onlyIfUnarchived ? std::exchange(unarchived_, false) : player_->run().step() > 0;
    save.answer->set_value(wanted ? document() : std::nullopt);
}

std::optional<StoredDocument> Worker::document() const {
    const auto fits = [](const Leg& leg) {
        return std::cmp_less_equal(leg.scene.pieceCount(), limits::recordedPieces);
    };
    if (!std::ranges::all_of(player_->run().journal(), fits)) return std::nullopt;
    return StoredDocument::ofRun(player_->record(), player_->run().setup().limits);
}

void Worker::offerToArchive() {
    if (!std::exchange(unarchived_, false)) return;
    if (std::optional<StoredDocument> run = document()) Q_EMIT ran(Handover(std::move(*run)));
}

void Worker::halt() {
    playing_ = false;
    stepsOwed_ = linesOwed_ = 0;
}

void Worker::goOnFromEnding() {
    if (!player_->atEnd()) return;
    const Frame shown = player_->frame();
    if (!shown.ending || isFinal(shown.ending->outcome)) return;
    player_->intervene({shown.step, shown.scene, player_->run().setup().method,
                        shown.ending->outcome == Outcome::Limit ? "go on from the best" : "try again"});
}

void Worker::work() {
    const Deadline deadline = Clock::now() + slice;
    if (!held_) {
        const Step before = player_->run().step();
        hasNews_ = hasNews_ || hasErrands();
        while (stepsOwed_ > 0 && player_->forward(1, deadline) > 0) --stepsOwed_;
        while (stepsOwed_ == 0 && linesOwed_ > 0 && player_->forwardLine(deadline)) --linesOwed_;
        if (playing_) play(deadline);
        unarchived_ = unarchived_ || player_->run().step() > before;
        if (player_->atEnd()) {
            halt();
            offerToArchive();
        }
    }
    if (player_->rebuilding()) {
        player_->rebuild(deadline);
        hasNews_ = hasNews_ || !player_->rebuilding();
    }
    report();
    schedule();
}

void Worker::play(Deadline deadline) {
    const Duration waited = Clock::now() - lastPlayed_;
    if (player_->step() == player_->run().step()) player_->wait(waited);

    if (speed_ == unlimitedSpeed) {
        player_->forward(allSteps, deadline);
        hasNews_ = true;
    } else {
        // A speed that cannot be kept up runs up no debt.
        stepsDue_ = std::min(stepsDue_ + (speed_ * waited.count()), std::max(1.5, speed_ / 10));
        if (stepsDue_ >= 1) {
            stepsDue_ -= static_cast<double>(player_->forward(static_cast<Step>(stepsDue_), deadline));
            hasNews_ = true;
        }
    }
    hasNews_ = hasNews_ || player_->atEnd();
    lastPlayed_ = Clock::now();
}

void Worker::report() {
    if (!hasNews_ || awaitingDrawn_ || Clock::now() - lastReported_ < betweenReports) return;
    hasNews_ = false;
    awaitingDrawn_ = true;
    lastReported_ = Clock::now();
    Report news{player_->frame(inspected_), playing_, hasErrands(), serial_};
    if (peek_) {
        const Timeline& timeline = player_->run().history()->timeline();
        news.glimpse = {timeline.keptAtOrBefore(*peek_), timeline.sceneAt(*peek_)};
    }
    Q_EMIT reported(Handover(std::move(news)));
}

void Worker::schedule() {
    Duration nap = Duration::max();
    if (hasNews_ && !awaitingDrawn_) nap = lastReported_ + betweenReports - Clock::now();
    if (playing_ && !held_) {
        const Duration untilDue(speed_ == unlimitedSpeed ? 0 : (1 - stepsDue_) / speed_);
        nap = std::min<Duration>({nap, untilDue - (Clock::now() - lastPlayed_), Duration(longestNap)});
    }
    if ((hasErrands() && !held_) || player_->rebuilding()) nap = {};

    if (nap == Duration::max()) {
        timer_->stop();
    } else {
        timer_->start(std::chrono::ceil<std::chrono::milliseconds>(std::max(nap, Duration::zero())));
    }
}

}  // namespace queenlab
