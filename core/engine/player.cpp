#include "core/engine/player.h"

#include <algorithm>
#include <utility>

namespace queenlab {
namespace {

constexpr std::size_t logLength = 1000;

/// Watching a step costs microseconds. That is nothing for this many steps at a time.
constexpr Step fewSteps = 100;

std::shared_ptr<const Account> copyOf(const Account* account) {
    return account ? std::make_shared<const Account>(*account) : nullptr;
}

}  // namespace

Player::Player(Scene scene, Setup setup) : run_(std::move(scene), std::move(setup), Audience::Present) {}

Player::Player(const Record& record, Setup setup)
    : run_(record, std::move(setup)),
      log_(record.log.begin(), record.log.end()),
      begun_(true),
      dormant_(true),
      mayRunCode_(false) {
    seek(record.shown);
}

bool Player::wake(Deadline deadline) {
    if (!dormant_ || run_.ending()) return true;
    // Catching up takes as long as the search did, which is worth a moment but not a wait.
    constexpr Duration longestCatchUp{2};
    if (!replay_) startReplay();
    if (run_.searchTime() <= longestCatchUp) {
        rebuild(deadline);
        if (rebuilding()) return false;
    }
    if (replay() && !replay_->ending()) {
        run_.adopt(std::move(replay_));
        dormant_ = false;
    } else {
        intervene({step(), run_.scene(), run_.setup().method, "go on from the saved run"});
    }
    return true;
}

Step Player::forward(Step steps, Deadline deadline) {
    mayRunCode_ = true;
    if (!past_) return wake(deadline) ? forwardLive(steps, deadline) : 0;
    const Step made = std::min(steps, run_.step() - *past_);
    seek(run_.history()->timeline().keptAtOrAfter(*past_ + made));
    return std::max<Step>(made, 1);
}

Step Player::forwardLive(Step steps, Deadline deadline) {
    Step made = 0;
    if (stepsAreQuick_ && steps > fewSteps && run_.step() >= Step{logLength}) {
        made = run_.advance(steps - 1, deadline);
        // The step in hand, then one that is watched from its start.
        const Deadline grace = deadline == noDeadline ? deadline : deadline + std::chrono::milliseconds(1);
        if (run_.search().midStep()) made += run_.advance(1, grace);
        made += watch(std::min<Step>(1, steps - made), grace, Attention::Steps);
    } else {
        made = watch(stepsAreQuick_ ? std::min(steps, Step{logLength}) : steps, deadline, Attention::Steps);
    }
    stepsAreQuick_ = made >= fewSteps;
    return made;
}

Step Player::watch(Step steps, Deadline deadline, Attention attention) {
    Step made = 0;
    while (made < steps && !run_.ending()) {
        begun_ = true;
        if (run_.advance(1, deadline, attention) == 0) break;
        ++made;
        if (const Account* account = run_.search().account(); account && !run_.search().midStep()) {
            Account whole = *account;
            whole.remark.clear();
            if (!whole.explanation.empty()) log_.push_back(std::make_shared<const Account>(std::move(whole)));
            if (log_.size() > logLength) log_.pop_front();
        }
        if (Clock::now() >= deadline) break;
    }
    return made;
}

bool Player::forwardLine(Deadline deadline) {
    if (past_ == run_.step()) {
        seek(run_.step());
        return true;
    }
    mayRunCode_ = true;
    if (!past_) return wake(deadline) && (run_.ending() || watch(1, deadline, Attention::Lines) > 0);

    if (!replay_) startReplay();
    rebuild(deadline);
    if (!rebuilding() && (!replay() || replay_->ending())) return forward(1, deadline) > 0;
    while (!rebuilding() && !replay_->overdue(deadline)) {
        const Pause::Kind kind = replay_->resume(Attention::Lines);
        if (!replay_->midStep()) {
            replay_->forgetChanges();
            seek(run_.history()->timeline().keptAtOrAfter(replay_->step()));
        }
        if (kind != Pause::Kind::Breath) return true;
    }
    return false;
}

void Player::back() {
    const bool midStep = past_ ? replay() && replay_->midStep() : run_.search().midStep();
    const Step target = midStep ? step() : std::max<Step>(step() - 1, 0);
    seek(target);
    if (midStep && !past_) {  // The whole step before the one in hand is the past too.
        past_ = target;
        startReplay();
    }
}

void Player::seek(Step step) {
    if (step >= run_.step()) {
        past_.reset();
        if (!dormant_) return replay_.reset();
    } else {
        past_ = run_.history()->timeline().keptAtOrBefore(std::max<Step>(step, 0));
    }
    const Step shown = this->step();
    if (!replay_ || legAt(shown) != replayedLeg_ || replay_->step() + (replay_->midStep() ? 1 : 0) > shown)
        startReplay();
}

void Player::startReplay() {
    replayedLeg_ = legAt(step());
    replay_.reset();
    const Leg& leg = run_.journal()[replayedLeg_];
    if (leg.replayable && (mayRunCode_ || !leg.method.strategy->sourceParameter()))
        replay_ = std::make_unique<Search>(leg, Audience::Present);
}

const Search* Player::replay() const {
    if (!replay_ || rebuilding()) return nullptr;
    // At its first step a leg may not have placed its pieces yet, and inside a step it is ahead of the
    // timeline.
    const Leg& leg = run_.journal()[replayedLeg_];
    const bool comparable = leg.restored && !replay_->midStep() && step() > leg.step;
    return comparable && replay_->board().scene().position() !=
                             run_.history()->timeline().sceneAt(step()).position()
               ? nullptr
               : replay_.get();
}

std::size_t Player::legAt(Step step) const {
    const auto after = std::ranges::upper_bound(run_.journal(), step, {}, &Leg::step);
    return static_cast<std::size_t>(after - run_.journal().begin()) - 1;
}

bool Player::rebuilding() const {
    return replay_ && replay_->step() < step() && !replay_->ending();
}

void Player::rebuild(Deadline deadline) {
    while (rebuilding()) {
        replay_->resume(replay_->step() + 1 == step() ? Attention::Steps : Attention::None);
        if (!replay_->midStep()) replay_->forgetChanges();
        if (replay_->overdue(deadline)) return;
    }
}

void Player::intervene(Intervention intervention) {
    const Step step = intervention.step = std::min(intervention.step, run_.step());
    const std::size_t leg = legAt(step);

    // A replay that has caught up knows what the strategy knew then. The live search may be a few frames
    // ahead of what the user saw, which does no harm.
    const Search* learned = nullptr;
    if (leg == replayedLeg_) learned = replay();
    if (!past_ && !dormant_ && leg + 1 == run_.journal().size()) learned = &run_.search();
    run_.intervene(std::move(intervention), learned);

    past_.reset();
    replay_.reset();
    dormant_ = false;
    begun_ = step > 0;
    std::erase_if(log_, [step](const auto& account) { return account->step > step || step == 0; });
}

Record Player::record() const {
    Record record = recordOf(run_);
    record.shown = step();
    record.log.assign(log_.begin(), log_.end());
    return record;
}

Frame Player::frame(PieceId inspected) const {
    const History& history = *run_.history();
    Frame frame;
    frame.step = step();
    frame.latestStep = run_.step();
    frame.begun = begun_;
    frame.warning = run_.warning();
    frame.bestStep = run_.best().step;
    frame.counters = run_.counters();
    frame.searchTime = run_.searchTime();
    frame.conflicts = history.conflicts().points();
    frame.unplaced = history.unplaced().points();
    frame.bestConflicts = history.bestConflicts().points();
    frame.bests = history.bests();
    for (const Leg& leg : run_.journal()) {
        if (leg.step > 0) frame.edits.push_back({leg.step, leg.cause});
    }
    for (const auto& account : log_) {
        if (account->step <= frame.step) frame.log.push_back(account);
    }
    if (past_ || dormant_) showPast(frame, step());
    if (!past_) showPresent(frame);
    if (const Search* const knowing = past_ || dormant_ ? replay() : &run_.search())
        frame.mind = knowing->mindOf(inspected);
    return frame;
}

void Player::showPresent(Frame& frame) const {
    frame.strategy = run_.setup().method.strategy;
    if (!dormant_) frame.plates = run_.search().plates();
    frame.ending = run_.ending();
    frame.showsBest = frame.ending && frame.ending->outcome != Outcome::Stalled &&
                      (run_.best().score < run_.search().score() || run_.search().midStep());
    frame.scene = frame.showsBest ? run_.best().scene : run_.scene();
    frame.score = frame.showsBest ? run_.best().score : run_.search().board().score();
    if (frame.showsBest || !dormant_)
        frame.account = frame.showsBest ? nullptr : copyOf(run_.search().account());
}

void Player::showPast(Frame& frame, Step step) const {
    const Search* const knowing = replay();
    frame.inPast = past_.has_value();
    frame.rebuilding = rebuilding();
    frame.strategy = run_.journal()[replayedLeg_].method.strategy;
    frame.restored = !frame.rebuilding && !knowing;
    if (knowing) frame.plates = knowing->plates();
    if (knowing && knowing->account()) {
        frame.scene = knowing->board().scene();
        frame.score = knowing->board().score();
        frame.account = copyOf(knowing->account());
        return;
    }
    frame.scene = run_.history()->timeline().sceneAt(step);
    frame.score = Board(frame.scene).score();
    const bool edited = step > 0 && run_.journal()[replayedLeg_].step == step;
    if (!edited && !frame.log.empty() && frame.log.back()->step == step) frame.account = frame.log.back();
}

}  // namespace queenlab
