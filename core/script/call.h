/// One call into an agent's script, and all that the script can do during it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/agents/agent.h"
#include "core/engine/choices.h"
#include "core/script/data.h"

namespace queenlab::lua {

/// What a script's message holds.
struct Letter {
    static constexpr std::size_t mostBytes = std::size_t{16} << 10;

    std::string subject;
    Data value;
};

extern const Topic letterTopic;  ///< Its `enclosure` is a Letter.

/// The host of the sandbox. Whatever owns memory is kept here, out of the way of Lua's long jumps.
struct Call {
    /// Work that may be long is done outside Lua, while the script waits.
    enum class Request : std::uint8_t { None, BestSquare, RandomSquare };

    Agent* agent = nullptr;
    const Message* message = nullptr;
    const Data* memory = nullptr;  ///< For an agent that is starting, what it knew before an edit.
    int script = LUA_NOREF;        ///< References in the registry.
    int environment = LUA_NOREF;
    int self = LUA_NOREF;

    const Board* board = nullptr;  ///< The agent's view, once asked for.
    bool explained = false;
    Request request = Request::None;
    Destination answer{};
    std::vector<Square> squares{};
    std::vector<PieceId> pieces{};
    std::string text{};
};

/// Entries for the sandbox. The first sets up what all agents share. The second makes the call's
/// `environment` and `self`, and runs its `script`. The third hands over its `message`.
int openInterface(lua_State* state);
int startAgent(lua_State* state);
int handOver(lua_State* state);

}  // namespace queenlab::lua
