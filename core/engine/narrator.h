/// What a strategy tells those who watch it: sentences and pictures. None of it changes the run.
#pragma once

#include <functional>

#include "core/engine/task.h"
#include "core/pictures/agent_state.h"
#include "core/pictures/narration.h"
#include "core/pictures/picture.h"

namespace queenlab {

class Narrator {
public:
    bool isWatched() const { return attention_ != Attention::None; }

    /// Puts the fact of a pause, if it has one, into words, and takes it out of the pause.
    void narrate(const Context& run, Pause& pause);

    /// The sentence on why this step is made. Like the next two, it calls `tell` only if someone is watching.
    template <class Tell>
    void explain(Tell tell) {
        ++explanations_;
        if (attention_ == Attention::None) return;
        narration_.explanation = tell();
        narration_.remark.clear();
        justExplained_ = true;
    }

    /// How often `explain` has been called, and its last sentence, which is empty if nobody is watching.
    std::int64_t explanations() const { return explanations_; }
    std::string_view explanation() const {
        return attention_ == Attention::None ? std::string_view() : narration_.explanation;
    }
    /// Adds to the explanation.
    template <class Tell>
    void explainFurther(Tell tell) {
        explain([&] { return narration_.explanation + " " + tell(); });
    }

    /// A sentence on the line in hand, for someone who goes line by line.
    template <class Tell>
    void remark(Tell tell) {
        if (attention_ == Attention::Lines) narration_.remark = tell();
    }

    template <class Tell>
    void note(Tell tell) {
        if (attention_ != Attention::None && narration_.notes.size() < Narration::mostItems) {
            narration_.notes.push_back(tell());
        }
    }

    /// A line that the user's program has printed. It goes in the log, and the latest are kept for the
    /// console.
    void print(const std::string& sender, std::string line);
    const CopyOnWrite<std::vector<std::string>>& console() const { return console_; }

    /// The step has met a place from which the search cannot go on.
    void noteDeadEnd() {
        if (isWatched()) narration_.deadEnd = true;
    }

    /// What anyone who reads the run's result should know with it.
    void setCaveat(std::string caveat) { caveat_ = std::move(caveat); }
    const std::string& caveat() const { return caveat_; }

    /// `draw` is called between yields, whenever someone looks, until the strategy ends. It may read the
    /// coroutine's variables, and must change nothing.
    void illustrate(std::function<Pictures()> draw) { draw_ = std::move(draw); }

    /// For a strategy with agents. `look` may be called after the strategy has ended, so it owns what it
    /// reads.
    void openToInspection(std::function<AgentState(PieceId)> look) { inspect_ = std::move(look); }
    /// Whether it is worth keeping records that only pictures need.
    Audience audience() const { return audience_; }
    bool hasAudience() const { return audience_ == Audience::Present; }

protected:
    explicit Narrator(Audience audience) : audience_(audience) {}

    /// The strategy's own sentence would give a reason that it did not have, so `words` take its place: for
    /// the next fact, and with `wholeStep` as the step's explanation too.
    void overrule(std::string words, bool wholeStep);

    void showMove(Move move) {
        if (isWatched() && narration_.moves.size() < Narration::mostItems) narration_.moves.push_back(move);
    }
    void noteRefusal(Move move) {
        if (isWatched()) narration_.refused = move;
    }
    /// The strategy's variables are about to go, or with `gone` already have.
    void settlePictures(bool gone);

private:
    friend class Search;

    Audience audience_;
    Attention attention_ = Attention::None;
    Narration narration_;
    std::string caveat_;
    CopyOnWrite<std::vector<std::string>> console_;
    std::string overruledLine_;
    std::string overruledStep_;
    std::function<Pictures()> draw_;
    Pictures lastPictures_;
    std::function<AgentState(PieceId)> inspect_;
    std::int64_t explanations_ = 0;
    bool justExplained_ = false;
};

}  // namespace queenlab
