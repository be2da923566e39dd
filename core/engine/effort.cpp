#include "core/engine/effort.h"

#include <fmt/format.h>

#include "core/model/words.h"

namespace queenlab {

Effort::Effort(const Leg& leg, std::function<void()> lastWords)
    : counters_(leg.counters),
      workBetweenCheckpoints_(leg.workBetweenCheckpoints),
      nextCheckpoint_(leg.workBetweenCheckpoints),
      memoryBudget_(leg.memoryBudget),
      memoryLeft_(leg.memoryBudget),
      lastWords_(std::move(lastWords)) {}

void Effort::exceedBudget() {
    lastWords_();
    throw OverBudget(fmt::format("the limit of {} MiB for a search's memory was reached",
                                 grouped(static_cast<std::int64_t>(memoryBudget_ >> 20))));
}

}  // namespace queenlab
