#include "core/script/stopwatch.h"

#include <algorithm>
#include <ctime>
#include <utility>

namespace queenlab::lua {
namespace {

Duration processorTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

Duration Stopwatch::lap() {
    const Clock::time_point now = Clock::now();
    unvouched_ += now - std::exchange(started_, now);
    if (unvouched_ < std::chrono::milliseconds(10)) return total_;

    const Duration reading = processorTime();
    total_ += std::min(std::exchange(unvouched_, {}), reading - lastReading_.value_or(reading));
    lastReading_ = reading;
    return total_;
}

}  // namespace queenlab::lua
