/// Everything that a strategy may see and do.
#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/engine/account.h"
#include "core/engine/exhibit.h"
#include "core/engine/formulation.h"
#include "core/engine/leg.h"
#include "core/engine/mind.h"
#include "core/model/board.h"
#include "core/model/rng.h"

namespace queenlab {

/// What has moved since someone last took note.
struct Changes {
    std::vector<Move> moves;
    bool wholesale = false;  ///< Too much has moved to list: take the whole position.

    bool any() const { return wholesale || !moves.empty(); }
};

/// Thrown by `Context::reserve`, and caught by whatever drives the strategy.
class OverBudget : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// An error in the user's code. It ends the run as `failed`.
class ScriptError : public std::runtime_error {
public:
    ScriptError(const std::string& reason, Fault fault)
        : std::runtime_error(reason), fault_(std::move(fault)) {}

    const Fault& fault() const { return fault_; }

private:
    Fault fault_;
};

class Context {
public:
    Context(const Leg& leg, Audience audience);

    const Board& board() const { return board_; }
    const Scene& scene() const { return board_.scene(); }
    const Formulation& formulation() const { return formulation_; }
    const std::vector<PieceId>& freePieces() const { return formulation_.freePieces(); }
    const Parameters& parameters() const { return parameters_; }
    Rng& rng() { return rng_; }
    Step step() const { return step_; }

    /// Conflicts between two pins, which no strategy can mend.
    std::int64_t pinConflicts() const { return pinConflicts_; }
    bool hasConflicts() const { return board_.conflicts() > pinConflicts_; }

    /// What the strategy has learned. It outlasts an edit, unless the pieces or the board were changed, so
    /// it must make sense at every yield.
    template <class Learned>
    Learned& memory() {
        auto* const kept = std::any_cast<Learned>(&memory_);
        return kept ? *kept : memory_.emplace<Learned>();
    }

    /// For what is too large to copy into memory at every step: `update` is called, on a copy of the memory,
    /// only when an edit needs it.
    template <class Learned, class Update>
    void rememberOnDemand(Update update) {
        updateMemory_ = [update](std::any& copy) { update(std::any_cast<Learned&>(copy)); };
    }

    /// Declares memory before taking it. Past the search's budget, this ends the run as `limit`.
    void reserve(std::size_t bytes) {
        if (bytes > memoryLeft_) exceedBudget();
        memoryLeft_ -= bytes;
    }
    void release(std::size_t bytes) { memoryLeft_ += bytes; }

    /// Puts a free piece on an empty square, or takes it off with offBoard. Going from one square to
    /// another counts as a move.
    void move(PieceId piece, Square to);

    /// Hands over a whole position at once. That counts no moves.
    void setPosition(const std::vector<Square>& position);
    /// The same, for a position in which most pieces stand elsewhere. It is not copied.
    void replacePosition(std::vector<Square> position);
    void liftFreePieces();

    void count(Counter counter, std::int64_t more = 1) { counters_[counter] += more; }
    const Counters& counters() const { return counters_; }

    /// Declares work done, in units of about a nanosecond or two. When it says so, `co_yield breath`.
    [[nodiscard]] bool spend(std::int64_t work) {
        effort_ += work;
        if (effort_ < nextBreath_) return false;
        nextBreath_ = effort_ + workBetweenBreaths_;
        return true;
    }

    /// The sentence on why this step is made. Like the next two, it calls `tell` only if someone is watching.
    template <class Tell>
    void explain(Tell tell) {
        ++explanations_;
        if (attention_ == Attention::None) return;
        account_.explanation = tell();
        account_.remark.clear();
        justExplained_ = true;
    }

    /// How often `explain` has been called, and its last sentence, which is empty if nobody is watching.
    std::int64_t explanations() const { return explanations_; }
    std::string_view explanation() const {
        return attention_ == Attention::None ? std::string_view() : account_.explanation;
    }
    /// Adds to the explanation.
    template <class Tell>
    void explainFurther(Tell tell) {
        explain([&] { return account_.explanation + " " + tell(); });
    }

    /// A sentence on the line in hand, for someone who goes line by line.
    template <class Tell>
    void remark(Tell tell) {
        if (attention_ == Attention::Lines) account_.remark = tell();
    }

    template <class Tell>
    void note(Tell tell) {
        if (attention_ != Attention::None && account_.notes.size() < Account::mostItems) {
            account_.notes.push_back(tell());
        }
    }

    /// For the board to show a move that was considered and not made.
    void refuse(PieceId piece, Square to) {
        if (attention_ != Attention::None) account_.refused = {piece, board_.squareOf(piece), to};
    }

    bool runsUsersCode() const { return runsUsersCode_; }
    /// What anyone who reads the run's result should know with it.
    void setCaveat(std::string caveat) { caveat_ = std::move(caveat); }
    const std::string& caveat() const { return caveat_; }

    /// `draw` is called between yields, whenever someone looks, until the strategy ends. It may read the
    /// coroutine's variables, and must change nothing.
    void illustrate(std::function<Plates()> draw) { draw_ = std::move(draw); }

    /// For a strategy with agents. `look` may be called after the strategy has ended, so it owns what it
    /// reads.
    void openToInspection(std::function<Mind(PieceId)> look) { inspect_ = std::move(look); }
    /// Whether it is worth keeping records that only pictures need.
    Audience audience() const { return audience_; }
    bool hasAudience() const { return audience_ == Audience::Present; }

    /// For a strategy that may go on past a solution. One is counted only if the board agrees.
    void startEnumerating() { counters_[Counter::Solutions] = 0; }
    void recordSolution() { count(Counter::Solutions, enumerates_ && board_.score().solved() ? 1 : 0); }

    /// Ways for a strategy to end, as in `co_return run.stalled(...)`. It must end by one of them, while the
    /// variables that its pictures read are still there.
    Ending stalled(std::string reason);

    /// A complete search has tried everything.
    Ending exhausted(std::string reason = "the search tried every placement, and none is free of conflicts");

    /// No conflict is left that moving could mend. Whether that is a solution is for the Run to say.
    Ending settled();

private:
    friend class Search;

    void noteMove(Move move);
    void wrapUp();
    [[noreturn]] void exceedBudget();

    Board board_;
    Formulation formulation_;
    Parameters parameters_;
    Rng rng_;
    std::any memory_;
    std::function<void(std::any&)> updateMemory_;
    std::size_t memoryBudget_;
    std::size_t memoryLeft_;
    bool enumerates_;
    bool runsUsersCode_;
    std::string caveat_;
    Counters counters_;
    Step step_;
    std::int64_t pinConflicts_;
    Changes changes_;
    std::int64_t effort_ = 0;
    std::int64_t workBetweenBreaths_;
    std::int64_t nextBreath_;

    Audience audience_;
    Attention attention_ = Attention::None;
    Account account_;
    std::function<Plates()> draw_;
    Plates lastPlates_;
    std::function<Mind(PieceId)> inspect_;
    std::int64_t explanations_ = 0;
    bool justExplained_ = false;
};

/// The scene with every free piece taken off the board.
Scene pinsOnly(Scene scene);

/// The ranks with no piece on them.
std::vector<int> unusedRanks(const Scene& scene);

}  // namespace queenlab
