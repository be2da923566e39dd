#include "core/strategies/search/arc_consistency.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/model/words.h"

namespace queenlab::backtracking {
namespace {

/// "b1, b2 and 4 more".
std::string briefList(std::vector<std::string> names) {
    constexpr std::size_t mostNamed = 5;
    if (const std::size_t all = names.size(); all > mostNamed) {
        names.resize(mostNamed - 1);
        names.push_back(fmt::format("{} more", all - names.size()));
    }
    return listed(names, "and");
}

}  // namespace

void ArcConsistency::queueAllArcs(int depth) {
    const std::vector<Group>& groups = domains_->groups();
    depth_ = depth;
    queue_.clear();
    queued_.assign(groups.size(), true);
    for (std::size_t to = 0; to < groups.size(); ++to) {
        if (groups[to].waiting() > 0) queue_.push_back(to);
    }
    nextFrom_ = 0;
    takenEarly_.clear();
    wipedOut_ = nullptr;
    added_.clear();
    state_ = State::Queued;
}

/// Alike pieces share a group, which then has an arc to itself.
bool ArcConsistency::exists(Arc arc) const {
    return domains_->groups()[arc.from].waiting() >= (arc.from == arc.to ? 2 : 1);
}

bool ArcConsistency::isDone() {
    for (; !wipedOut_ && !queue_.empty(); queue_.pop_front(), nextFrom_ = 0) {
        if (nextFrom_ == 0) queued_[queue_.front()] = false;
        for (; nextFrom_ < queued_.size(); ++nextFrom_) {
            const Arc arc{nextFrom_, queue_.front()};
            if (exists(arc) && takenEarly_.erase(arc) == 0) return false;
        }
    }
    state_ = State::Idle;
    return true;
}

template <class Visit>
void ArcConsistency::forEachWaiting(Visit visit) const {
    for (std::size_t place = 0; place < queue_.size(); ++place) {
        // If the front group has been queued again, its arcs that are still to come wait only once.
        const std::size_t end = place > 0 && queue_[place] == queue_.front() ? nextFrom_ : queued_.size();
        for (std::size_t from = place == 0 ? nextFrom_ : 0; from < end; ++from) {
            const Arc arc{from, queue_[place]};
            if (exists(arc) && !takenEarly_.contains(arc) && !visit(arc)) return;
        }
    }
}

Choice ArcConsistency::choiceOfArc() const {
    Choice choice{Choice::Of::Arc, "It may take any arc that is in the queue", {}, {}};
    const std::vector<Group>& groups = domains_->groups();
    std::set<Arc> waiting;
    forEachWaiting([&](Arc arc) { return waiting.insert(arc).second; });
    for (std::size_t to = 0; to < groups.size(); ++to) {
        for (std::size_t from = 0; from < groups.size() && groups[to].waiting() > 0; ++from) {
            if (!exists({from, to})) continue;
            const bool waits = waiting.contains({from, to});
            choice.candidates.push_back(
                {groups[from].next(), offBoard, 0, waits, groups[to].pieces.back(),
                 waits ? "" : "is not in the queue, so nothing has changed since it was revised", waits});
        }
    }
    return choice;
}

void ArcConsistency::takeArc() {
    const Arc front{nextFrom_, queue_.front()};
    inHand_ = front;
    if (const auto yours = run_->offer([this] { return choiceOfArc(); }))
        inHand_ = {domains_->groupOf(yours->piece), domains_->groupOf(yours->other)};
    inHand_ == front ? static_cast<void>(++nextFrom_) : static_cast<void>(takenEarly_.insert(inHand_));
    markAtRevising_ = domains_->mark();
    added_.clear();
    state_ = State::Revising;
}

Task<bool> ArcConsistency::revise() {
    Group& group = domains_->groups()[inHand_.from];
    const Group& support = domains_->groups()[inHand_.to];
    const auto supports = [&](std::size_t other, std::size_t value) {
        return support.isOpen(other) &&
               !excludeEachOther(run_->scene(), group.standOn(value), support.standOn(other));
    };
    for (std::size_t value = 0; value < group.squares.size(); ++value) {
        if (!group.isOpen(value)) continue;
        std::size_t other = 0;
        while (other < support.squares.size() && !supports(other, value)) ++other;
        if (other == support.squares.size()) domains_->strike(group, value, {depth_, true});
        run_->count(Counter::Evaluations);
        if (run_->spend(workOfOneCheck * static_cast<std::int64_t>(other + 1))) co_yield checkpoint;
    }
    if (group.wipedOut()) wipedOut_ = &group;
    co_return domains_->mark() > markAtRevising_;
}

void ArcConsistency::requeue() {
    const std::size_t shrunk = inHand_.from;
    for (std::size_t from = 0; run_->isWatched() && from < queued_.size(); ++from) {
        const Arc arc{from, shrunk};
        const bool waits = !takenEarly_.contains(arc) &&
                           (queued_[shrunk] || (shrunk == queue_.front() && from >= nextFrom_));
        if (exists(arc) && !waits) added_.push_back(arc);
    }
    std::erase_if(takenEarly_, [shrunk](Arc arc) { return arc.to == shrunk; });
    // A front group that has not been begun still has all its arcs to come.
    if (queued_[shrunk] || (shrunk == queue_.front() && nextFrom_ == 0)) return;
    queue_.push_back(shrunk);
    queued_[shrunk] = true;
}

std::string ArcConsistency::nameOf(std::size_t group) const {
    const PieceId piece = domains_->groups()[group].pieces.back();
    if (run_->formulation().byFiles()) return fileName(run_->formulation().fileOf(piece));
    return fmt::format("{} {}", run_->scene().classOf(piece).name(), indexOf(piece) + 1);
}

std::string ArcConsistency::nameOf(Arc arc) const {
    return nameOf(arc.from) + " → " + nameOf(arc.to);
}

std::string ArcConsistency::wordsForTaking() const {
    return fmt::format("The arc {} leaves the queue. Does each open square of {} leave {} a square?",
                       nameOf(inHand_), nameOf(inHand_.from), nameOf(inHand_.to));
}

std::string ArcConsistency::wordsForRevising() const {
    std::vector<std::string> lost;
    for (const auto& struck : domains_->struckSince(markAtRevising_)) lost.push_back(labelOf(struck.second));
    if (lost.empty())
        return fmt::format("Each square of {} has a support in {}, so none is struck.", nameOf(inHand_.from),
                           nameOf(inHand_.to));
    return fmt::format("{} {} no support in {}, and {} struck.{}", briefList(lost),
                       lost.size() == 1 ? "has" : "have", nameOf(inHand_.to), lost.size() == 1 ? "is" : "are",
                       wipedOut_ ? fmt::format(" That leaves {} no room.", nameOf(inHand_.from)) : "");
}

std::string ArcConsistency::wordsForRequeuing() const {
    if (added_.empty())
        return fmt::format("The arcs into {} must be revised again, but they are all still in the queue.",
                           nameOf(inHand_.from));
    std::vector<std::string> names;
    names.reserve(added_.size());
    for (const Arc arc : added_) names.push_back(nameOf(arc));
    return fmt::format("Others may have leaned on what {} lost, so {} {} back in the queue.",
                       nameOf(inHand_.from), briefList(names), names.size() == 1 ? "goes" : "go");
}

Worklist ArcConsistency::worklist() const {
    Worklist list{"Queue of arcs"};
    if (state_ == State::Idle) return list;
    if (state_ == State::Revising) list.items.push_back({nameOf(inHand_), Worklist::Mark::InHand});
    forEachWaiting([&](Arc arc) {
        const bool added = std::ranges::binary_search(added_, arc);
        if (++list.waiting < static_cast<std::int64_t>(Worklist::mostItems))
            list.items.push_back({nameOf(arc), added ? Worklist::Mark::Added : Worklist::Mark::Waiting});
        return true;
    });
    return list;
}

void ArcConsistency::mark(Field& field) const {
    if (state_ != State::Revising) return;
    for (const std::size_t place : {inHand_.from, inHand_.to}) {
        const Group& group = domains_->groups()[place];
        for (const Square square : group.squares) {
            if (run_->formulation().byFiles() || place == inHand_.from) field[square].inHand = true;
        }
    }
    // Lines run from the square that was lost to those that it would have had to live with.
    const auto struck = domains_->struckSince(markAtRevising_);
    field.focus = struck.empty() ? offBoard : struck.front().second;
    const Group& support = domains_->groups()[inHand_.to];
    for (std::size_t value = 0; !struck.empty() && value < support.squares.size(); ++value)
        field[support.squares[value]].linked = support.isOpen(value);
}

}  // namespace queenlab::backtracking
