#include "core/strategies/search/domains.h"

#include <algorithm>
#include <deque>

namespace queenlab::backtracking {
namespace {

constexpr std::int64_t workOfOneCheck = 8;

}  // namespace

void ConflictSet::addAllUpTo(int depth) {
    allUpTo_ = std::max(allUpTo_, depth);
    depths_.erase(depths_.begin(), depths_.upper_bound(allUpTo_));
}

void ConflictSet::add(const ConflictSet& other) {
    addAllUpTo(other.allUpTo_);
    for (const int depth : other.depths_) add(depth);
}

void ConflictSet::drop(int depth) {
    depths_.erase(depth);
    allUpTo_ = std::min(allUpTo_, depth - 1);
}

// A strike is stored as its depth plus one, negated if all the placements before it share the culprits.
void Group::addCulpritsTo(ConflictSet& culprits) const {
    for (const std::int32_t strike : strikes) {
        if (strike > 0) culprits.add(strike - 1);
        if (strike < 0) culprits.addAllUpTo(-strike - 1);
    }
}

void Domains::strike(Group& group, std::size_t value, Strike why) {
    group.strikes[value] = why.withAllBefore ? -(why.depth + 1) : why.depth + 1;
    --group.open;
    trail_.emplace_back(static_cast<std::uint32_t>(&group - groups_.data()),
                        static_cast<std::uint32_t>(value));
}

Task<> Domains::build() {
    constexpr std::size_t bytesPerSquare =
        sizeof(Square) + sizeof(std::int32_t) + (3 * sizeof(std::uint64_t));
    const Formulation& formulation = run_->formulation();
    const Board& board = run_->board();
    if (formulation.byFiles()) {
        run_->reserve(run_->freePieces().size() * static_cast<std::size_t>(board.scene().size().height) *
                      bytesPerSquare);
    }
    for (std::vector<PieceId>& pieces : formulation.groups()) {
        const Targets domain = formulation.domainOf(pieces.front());
        if (!formulation.byFiles())
            run_->reserve(static_cast<std::size_t>(domain.sizeBound()) * bytesPerSquare);
        Group& group = groups_.emplace_back();
        const ClassId kind = run_->scene().kindOf(pieces.front());
        group.pieces = std::move(pieces);
        for (int index = 0; index < domain.stripCount(); ++index) {
            const Strip strip = domain.strip(index);
            for (int i = 0; i < strip.length; ++i) {
                if (!domain.admits(strip[i])) continue;
                const bool open = board.isEmpty(strip[i]) && board.conflictsOfNew(kind, strip[i]) == 0;
                group.squares.push_back(strip[i]);
                group.strikes.push_back(open ? 0 : 1);
                group.open += open ? 1 : 0;
            }
            if (run_->spend(4 * board.scoringCost() * strip.length)) co_yield checkpoint;
        }
    }
}

void Domains::undoTo(std::size_t mark) {
    for (; trail_.size() > mark; trail_.pop_back()) {
        Group& group = groups_[trail_.back().first];
        group.strikes[trail_.back().second] = 0;
        ++group.open;
    }
}

std::vector<std::pair<const Group*, Square>> Domains::struckSince(std::size_t mark) const {
    std::vector<std::pair<const Group*, Square>> struck;
    for (std::size_t i = mark; i < trail_.size(); ++i) {
        const Group& group = groups_[trail_[i].first];
        struck.emplace_back(&group, group.squares[trail_[i].second]);
    }
    return struck;
}

Task<Group*> Domains::checkForward(Stand placed, int depth) {
    const Scene& scene = run_->scene();
    for (Group& group : groups_) {
        if (group.waiting() == 0) continue;
        run_->count(Counter::Evaluations, group.open);
        for (std::size_t value = 0; value < group.squares.size(); ++value) {
            if (group.isOpen(value) && excludeEachOther(scene, placed, group.standOn(value)))
                strike(group, value, {depth});
            if (run_->spend(workOfOneCheck)) co_yield checkpoint;
        }
        if (group.wipedOut()) co_return &group;
    }
    co_return nullptr;
}

Task<bool> Domains::revise(Group& group, const Group& support, int depth) {
    const Scene& scene = run_->scene();
    const std::int64_t before = group.open;
    for (std::size_t value = 0; value < group.squares.size(); ++value) {
        if (!group.isOpen(value)) continue;
        std::size_t other = 0;
        while (other < support.squares.size() &&
               (!support.isOpen(other) ||
                excludeEachOther(scene, group.standOn(value), support.standOn(other)))) {
            ++other;
        }
        if (other == support.squares.size()) strike(group, value, {depth, true});
        run_->count(Counter::Evaluations);
        if (run_->spend(workOfOneCheck * static_cast<std::int64_t>(other + 1))) co_yield checkpoint;
    }
    co_return group.open < before;
}

/// AC-3 may take the queued arcs in any order. This one takes an arc from `group` to the first of `supports`.
void Domains::noteArc(const Group& group, const std::deque<std::size_t>& supports) {
    const auto arc = [](const Group& from, const Group& to) {
        return Candidate{from.next(), offBoard, from.open, true, to.pieces.back()};
    };
    run_->noteChoice(Choice::Of::Arc, arc(group, groups_[supports.front()]), [&] {
        std::vector<Candidate> arcs;
        for (const std::size_t support : supports) {
            for (const Group& each : groups_) {
                const bool isDone = support == supports.front() && &each < &group;
                if (!isDone && each.waiting() >= (&each == &groups_[support] ? 2 : 1))
                    arcs.push_back(arc(each, groups_[support]));
            }
        }
        return arcs;
    });
}

Task<Group*> Domains::makeArcConsistent(int depth) {
    // A queued group stands for all the arcs that lean on it.
    std::deque<std::size_t> queue;
    std::vector<bool> queued(groups_.size());
    const auto enqueue = [&](std::size_t index) {
        if (groups_[index].waiting() > 0 && !queued[index]) queue.push_back(index);
        queued[index] = true;
    };
    for (std::size_t index = 0; index < groups_.size(); ++index) enqueue(index);

    for (; !queue.empty(); queue.pop_front()) {
        const std::size_t support = queue.front();
        queued[support] = false;
        for (std::size_t index = 0; index < groups_.size(); ++index) {
            Group& group = groups_[index];
            if (group.waiting() < (index == support ? 2 : 1)) continue;
            if (run_->listsChoices()) noteArc(group, queue);
            const bool shrank = co_await revise(group, groups_[support], depth);
            if (group.wipedOut()) co_return &group;
            if (shrank) enqueue(index);
        }
    }
    co_return nullptr;
}

}  // namespace queenlab::backtracking
