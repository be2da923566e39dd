/// A whole algorithm of the user's own, which takes the place of a strategy.
#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace queenlab {

struct Program {
    enum class Language : std::uint8_t { Lua, Python, Executable };
    enum class Origin : std::uint8_t {
        User,      ///< The user has typed it, or named its file.
        Document,  ///< It came in a document, which may be anyone's.
        Marking,   ///< It runs in a scratch copy of its folder.
        Attached,  ///< It is running already, and has started the window to be watched.
    };

    std::string name;    ///< Its file's, without the folder.
    std::string text{};  ///< Empty for an executable.
    std::string path{};  ///< Absolute; empty if it has no file.
    Language language = Language::Lua;
    Origin origin = Origin::User;

    bool isSandboxed() const { return language == Language::Lua; }
    auto operator<=>(const Program&) const = default;
};

}  // namespace queenlab
