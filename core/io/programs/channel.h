/// The lines that go to and from a program in another process.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/engine/context.h"

namespace queenlab::programs {

class Channel {
public:
    struct Line {
        enum class From : std::uint8_t { Output, Errors, Ending };
        From from;
        std::string text;  ///< For the ending: what went wrong, if anything did.
    };

    Channel() = default;
    Channel(const Channel&) = delete;
    Channel(Channel&&) = delete;
    Channel& operator=(const Channel&) = delete;
    Channel& operator=(Channel&&) = delete;
    virtual ~Channel() = default;

    /// Nothing if none comes within a few milliseconds. Throws Crash for one that is far too long.
    virtual std::optional<Line> read() = 0;
    virtual void write(const std::string& line) = 0;
};

/// Starts an executable, or Python with queenlab.py ready to be sent the program. Throws Crash.
std::unique_ptr<Channel> launch(const Program& program, const Context& run);

/// To the program that started this process, by standard input and output. Null after the first call.
std::unique_ptr<Channel> takeOwnChannel();

}  // namespace queenlab::programs
