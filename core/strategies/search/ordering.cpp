#include "core/strategies/search/ordering.h"

#include <algorithm>

#include "core/engine/best_of.h"

namespace queenlab::backtracking {
namespace {

Task<std::vector<Square>> legalSquares(Context& run, const Group& group) {
    std::vector<Square> legal;
    for (std::size_t value = 0; value < group.squares.size(); ++value) {
        if (isLegal(run, group, value)) legal.push_back(group.squares[value]);
        if (run.spend(run.board().scoringCost())) co_yield checkpoint;
    }
    run.count(Counter::Evaluations, group.open);
    co_return legal;
}

/// For each of `open`, how many legal squares of the other waiting pieces it would rule out.
Task<std::vector<std::int64_t>> damageOf(Context& run, const Domains& domains, const Group& group,
                                         const std::vector<std::uint32_t>& open) {
    std::vector<std::int64_t> damage(group.squares.size());
    for (const Group& other : domains.groups()) {
        const std::int64_t others = other.waiting() - (&other == &group ? 1 : 0);
        if (others == 0) continue;
        const std::vector<Square> legal = co_await legalSquares(run, other);
        for (const std::uint32_t value : open) {
            const auto ruledOut = [&](Square square) {
                return excludeEachOther(run.scene(), group.standOn(value), {other.pieces.front(), square});
            };
            damage[value] += others * std::ranges::count_if(legal, ruledOut);
            if (run.spend(8 * std::ssize(legal))) co_yield checkpoint;
        }
    }
    co_return damage;
}

}  // namespace

bool isLegal(const Context& run, const Group& group, std::size_t value) {
    const Square square = group.squares[value];
    return group.isOpen(value) && run.board().isEmpty(square) &&
           run.board().conflictsOfNew(run.scene().kindOf(group.pieces.front()), square) == 0;
}

Variable firstWaitingGroup(Domains& domains) {
    for (Group& group : domains.groups()) {
        if (group.waiting() > 0) return {&group};
    }
    return {};
}

Task<Variable> tightestGroup(Context& run, Domains& domains) {
    BestOf<Variable, std::int64_t> tightest(run.rng());
    for (Group& group : domains.groups()) {
        if (group.waiting() == 0) continue;

        const std::vector<Square> legal = co_await legalSquares(run, group);
        const Variable variable{&group, std::ssize(legal)};
        tightest.offer(variable, variable.legal);
    }
    co_return tightest.item();
}

Task<std::vector<std::uint32_t>> orderValues(Context& run, const Domains& domains, const Group& group,
                                             Values values) {
    std::vector<std::uint32_t> open;
    open.reserve(static_cast<std::size_t>(group.open));
    for (std::uint32_t value = 0; value < group.squares.size(); ++value) {
        if (group.isOpen(value)) open.push_back(value);
    }
    if (values != Values::InOrder) run.rng().shuffle(open);
    if (const std::vector<Area>& prefers = run.scene().constraintOf(group.next()).prefers; !prefers.empty()) {
        std::ranges::stable_partition(
            open, [&](std::uint32_t value) { return covers(prefers, group.squares[value]); });
    }
    if (values == Values::Lcv) {
        const std::vector<std::int64_t> damage = co_await damageOf(run, domains, group, open);
        std::ranges::stable_sort(open, {}, [&damage](std::uint32_t value) { return damage[value]; });
    }
    if (run.spend(std::ssize(group.squares))) co_yield checkpoint;
    run.reserve(open.size() * sizeof(std::uint32_t));
    co_return open;
}

}  // namespace queenlab::backtracking
