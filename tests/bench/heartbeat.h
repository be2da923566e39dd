/// Finds how long the window's thread is kept from its event loop.
#pragma once

#include <QEventLoop>
#include <QTimer>

#include "ui/session/run_controller.h"

namespace queenlab::bench {

inline double millisecondsSince(Clock::time_point start) {
    return Duration(Clock::now() - start).count() * 1000;
}

/// Runs the event loop until `done`, and returns the longest gap, in milliseconds, in a 1 ms heartbeat.
template <class Done>
double longestStall(Done done) {
    QEventLoop loop;
    QTimer heartbeat;
    Clock::time_point lastBeat = Clock::now();
    double longest = 0;
    QObject::connect(&heartbeat, &QTimer::timeout, &loop, [&] {
        longest = std::max(longest, millisecondsSince(std::exchange(lastBeat, Clock::now())));
        if (done()) loop.quit();
    });
    heartbeat.setTimerType(Qt::PreciseTimer);
    heartbeat.start(1);
    loop.exec();
    return longest;
}

inline double idleFor(Clock::duration time) {
    return longestStall([until = Clock::now() + time] { return Clock::now() >= until; });
}

inline double settle(const RunController& run) {
    return longestStall([&run] { return run.isCurrent() && !run.isPlaying(); });
}

}  // namespace queenlab::bench
