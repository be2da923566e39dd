/// Whatever `prove` answers.
#include <future>

#include "core/exact/proof.h"
#include "core/model/words.h"
#include "core/strategies/catalogue.h"

namespace queenlab::exact {
namespace {

enum class Line : std::uint8_t { Try, Count, Search, Show };

/// The solver cannot pause, so it works on a thread of its own, which is stopped if the strategy is dropped.
class Errand {
public:
    Errand(const Scene& scene, std::uint64_t seed)
        : proof_(std::async(std::launch::async, [this, scene, seed] {
              Budget budget({}, dropped_);
              return prove(scene, {quickSearchFor(scene), seed}, budget);
          })) {}
    Errand(const Errand&) = delete;
    Errand(Errand&&) = delete;
    Errand& operator=(const Errand&) = delete;
    Errand& operator=(Errand&&) = delete;
    ~Errand() { dropped_ = true; }

    bool isDone() const { return proof_.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready; }
    Proof take() { return proof_.get(); }

private:
    std::atomic<bool> dropped_ = false;
    std::future<Proof> proof_;
};

Plates answerPlate(const Scene& scene, const std::vector<Square>& culprits) {
    if (!Field::suits(scene.size())) return {};
    Field field(scene, Field::Scale::LowIsGood);
    for (const Square pin : culprits) field[pin].linked = true;
    return {{"Answer",
             culprits.empty() ? "The best position that it has."
                              : "The pins that rule out a solution are marked.",
             {std::move(field)}}};
}

Steps search(Context& run) {
    std::vector<Square> culprits;
    run.illustrate([&] { return answerPlate(run.scene(), culprits); });
    Errand errand(run.scene(), run.rng().bits());
    while (!errand.isDone()) {
        if (run.spend(1 << 20)) co_yield breath;
    }
    const Proof proof = errand.take();
    culprits = proof.culprits;
    run.count(Counter::Evaluations, proof.counters[Counter::Evaluations]);
    run.replacePosition(*proof.best.scene.position());
    const Outcome outcome = proof.ending.outcome;
    run.explain([&] {
        if (outcome == Outcome::Solved) return fmt::format("A solution was found {}.", proof.way);
        return outcome == Outcome::Limit
                   ? fmt::format("There is no answer: {}.", proof.ending.reason)
                   : fmt::format("There is no solution, as shown {}: {}.", proof.way, proof.ending.reason);
    });
    co_yield endStep(Line::Show);
    if (outcome == Outcome::Impossible) co_return run.exhausted(proof.ending.reason);
    co_return run.stalled(proof.ending.reason);
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "exact",
        .name = "Exact answer",
        .family = families::search,
        .summary = "A solution or the reason that there is none, in one step.",
        .pseudocode = {"try a local search for a moment", "count: are there enough lines, blocks or pairs?",
                       "search completely: queens by bitboards, the rest by SAT",
                       "show the solution, or the reason"},
        .search = search,
        .complete = true,
        .files = FileUse::Never};
}

}  // namespace queenlab::exact
