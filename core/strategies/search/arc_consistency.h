/// The state of Mackworth's AC-3: its queue of arcs, and the arc in hand.
#pragma once

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "core/strategies/search/domains.h"

namespace queenlab::backtracking {

/// Revising it strikes each square of `from` that leaves `to` no square. Both are places in the list of
/// groups.
struct Arc {
    std::size_t from = 0;
    std::size_t to = 0;

    auto operator<=>(const Arc&) const = default;
};

class ArcConsistency {
public:
    ArcConsistency(Context& run, Domains& domains) : run_(&run), domains_(&domains) {}

    /// What is struck from now on is put down to the placement at `depth`, and those before it.
    void queueAllArcs(int depth);

    /// Also once some group has no room.
    bool isDone();
    void takeArc();

    /// Whether it struck any square.
    Task<bool> revise();
    void requeue();

    /// The group that has been left with no room, if any.
    Group* wipedOut() const { return wipedOut_; }

    std::string wordsForTaking() const;
    std::string wordsForRevising() const;
    std::string wordsForRequeuing() const;

    Worklist worklist() const;

    /// Marks the arc in hand on a field of the domains.
    void mark(Field& field) const;

private:
    bool exists(Arc arc) const;
    Choice choiceOfArc() const;
    std::string nameOf(std::size_t group) const;
    std::string nameOf(Arc arc) const;

    /// Calls `visit(arc)` for each waiting arc, from the front, until that gives false.
    template <class Visit>
    void forEachWaiting(Visit visit) const;

    Context* run_;
    Domains* domains_;
    int depth_ = 0;
    enum class State : std::uint8_t { Idle, Queued, Revising };
    State state_ = State::Idle;

    /// A queued group stands for all the arcs into it, which keeps the queue as short as the list of pieces.
    std::deque<std::size_t> queue_;
    std::vector<bool> queued_;
    std::size_t nextFrom_ = 0;  ///< The arcs into the front group from groups before this one are done.
    std::set<Arc> takenEarly_;  ///< By the user. They are passed over when their turn comes.

    Arc inHand_;
    std::size_t markAtRevising_ = 0;  ///< On the trail.
    std::vector<Arc> added_;          ///< By the last `requeue`; only for an audience.
    Group* wipedOut_ = nullptr;
};

}  // namespace queenlab::backtracking
