#include "app/cli/interruption.h"

#include <csignal>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <fmt/format.h>

#include "core/model/words.h"

namespace queenlab::cli {

const std::atomic<bool>& interrupted() {
    static std::atomic<bool> asked = false;
    [[maybe_unused]] static const auto before = std::signal(SIGINT, [](int) {
        asked = true;
        std::signal(SIGINT, SIG_DFL);
    });
    return asked;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void ProgressLine::show(double share) {
    if (!wanted_ || Clock::now() - last_ < std::chrono::milliseconds(250)) return;
    last_ = Clock::now();
    shown_ = true;
    fmt::print(stderr, "\r{:<50}",
               fmt::format("{:.1f}% done, {}", 100 * share,
                           wordsForTimeLeft(Duration(last_ - start_).count(), share)));
}

void ProgressLine::clear() {
    if (std::exchange(shown_, false)) std::fprintf(stderr, "\r%50s\r", "");
}

}  // namespace queenlab::cli
