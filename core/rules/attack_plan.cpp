#include "core/rules/attack_plan.h"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace queenlab {
namespace {

/// The lines of a direction grow in number with its step, until walking a ride is the cheaper way.
constexpr int longestTalliedStep = 4;

bool fits(Offset offset, BoardSize size) {
    return std::abs(offset.dx) < size.width && std::abs(offset.dy) < size.height;
}

/// One name for a direction and its opposite.
Offset lineOf(Offset offset) {
    const Offset direction = directionOf(offset);
    return std::max(direction, -direction);
}

bool ridesTalliedLine(const PieceClass& kind, Offset offset) {
    const Offset line = lineOf(offset);
    return std::max(std::abs(line.dx), std::abs(line.dy)) <= longestTalliedStep && kind.ridesBothWays(line);
}

Tally addTally(AttackPlan& plan, Offset along, BoardSize size) {
    const std::int64_t byFile = std::int64_t{size.width - 1} * along.dy;
    const std::int64_t byRank = std::int64_t{size.height - 1} * -along.dx;
    const std::int64_t lowest = std::min<std::int64_t>(byFile, 0) + std::min<std::int64_t>(byRank, 0);
    const Tally tally{along, static_cast<std::int64_t>(plan.counters) - lowest};
    plan.counters += static_cast<std::size_t>(std::abs(byFile) + std::abs(byRank) + 1);
    return tally;
}

void planDirection(AttackPlan& plan, Offset along, const Scene& scene, const std::vector<ClassId>& kinds) {
    const auto rides = [&](ClassId kind) { return scene.ontology()[kind].ridesBothWays(along); };
    const bool allRide = std::ranges::all_of(kinds, rides);
    const Tally everyone = addTally(plan, along, scene.size());
    const Tally riders = allRide ? everyone : addTally(plan, along, scene.size());
    for (const ClassId kind : kinds) {
        ClassPlan& own = plan.classes[indexOf(kind)];
        own.counted.push_back(everyone);
        if (rides(kind)) {
            own.ridden.push_back(everyone);
            if (!allRide) own.counted.push_back(riders);
        } else {
            own.exposed.push_back(riders);
        }
    }
}

/// The attacks that tallies miss.
struct Untallied {
    std::set<Offset> leaps;
    std::set<Offset> walks;

    void add(const PieceClass& kind, int sign, BoardSize size) {
        for (const Offset leap : kind.leaps()) {
            if (fits(leap, size) && !ridesTalliedLine(kind, leap)) leaps.insert(leap * sign);
        }
        for (const Offset ride : kind.rides()) {
            if (fits(ride, size) && !ridesTalliedLine(kind, ride)) walks.insert(directionOf(ride) * sign);
        }
    }
};

std::vector<Probe> probesFor(const PieceClass& kind, Untallied attacks, const AttackPlan& plan,
                             BoardSize size) {
    attacks.add(kind, 1, size);
    std::vector<Probe> probes;
    const auto add = [&](Offset step, int reach) {
        if (ridesTalliedLine(kind, step)) return;
        probes.push_back({step, reach, std::ranges::binary_search(plan.directions, lineOf(step))});
    };
    for (const Offset walk : attacks.walks) add(walk, std::max(size.width, size.height));
    for (const Offset leap : attacks.leaps) {
        if (!attacks.walks.contains(directionOf(leap))) add(leap, 1);
    }
    return probes;
}

}  // namespace

AttackPlan::AttackPlan(const Scene& scene, std::optional<ClassId> visitor)
    : classes(scene.ontology().size()) {
    if (!scene.hasPlainConflicts()) {
        for (ClassPlan& each : classes) each.looksFurther = true;
        return;
    }
    std::vector<ClassId> kinds = scene.kindsInUse();
    if (visitor && scene.census()[indexOf(*visitor)] == 0) kinds.push_back(*visitor);

    std::set<Offset> lines;
    Untallied incoming;
    for (const ClassId id : kinds) {
        const PieceClass& kind = scene.ontology()[id];
        for (const Offset ride : kind.rides()) {
            if (ridesTalliedLine(kind, ride)) lines.insert(lineOf(ride));
        }
        incoming.add(kind, -1, scene.size());
    }
    directions.assign(lines.begin(), lines.end());
    for (const Offset along : directions) planDirection(*this, along, scene, kinds);
    for (const ClassId id : kinds) {
        classes[indexOf(id)].probes = probesFor(scene.ontology()[id], incoming, *this, scene.size());
        classes[indexOf(id)].looksFurther = !classes[indexOf(id)].probes.empty();
    }
}

}  // namespace queenlab
