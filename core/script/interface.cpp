/// The functions that a script can call. docs/scripting.md describes each.
#include <array>
#include <utility>

#include "core/model/input_error.h"
#include "core/model/words.h"
#include "core/script/call.h"
#include "core/script/sandbox.h"

namespace queenlab::lua {

const Topic letterTopic{"message", [](const Message& sent) {
                            const auto& letter = *static_cast<const Letter*>(sent.enclosure.get());
                            return printable(letter.subject) +
                                   (letter.value.isNil() ? "" : " " + letter.value.words());
                        }};

namespace {

/// Keys in the registry, for the metatables by which each agent sees what all share.
constexpr auto globalsKey = "globals";
constexpr auto methodsKey = "methods";

Call& callIn(lua_State* state) {
    return *static_cast<Call*>(Sandbox::of(state).host());
}

const Scene& viewOf(const Call& call) {
    return call.agent->view().scene();
}

/// Makes a Lua function of one that throws InputError. `me:move(s)` and `me.move(s)` both work.
template <int (*Body)(lua_State*, Call&)>
int guarded(lua_State* state) {
    Call& call = callIn(state);
    if (lua_istable(state, 1) && lua_rawgeti(state, LUA_REGISTRYINDEX, call.self) != LUA_TNONE) {
        const bool method = lua_rawequal(state, 1, -1) != 0;
        lua_pop(state, 1);
        if (method) lua_remove(state, 1);
    }
    try {
        return Body(state, call);
    } catch (const std::exception& error) {
        call.text = error.what();
    }
    return luaL_error(state, "%s", call.text.c_str());
}

/// Nothing, unless it is a string already: making one of a number could raise an error.
std::optional<std::string_view> textAt(lua_State* state, int index) {
    if (lua_type(state, index) != LUA_TSTRING) return std::nullopt;
    return std::string_view(lua_tostring(state, index), lua_rawlen(state, index));
}

Square squareAt(lua_State* state, int index, const Call& call) {
    const std::optional<std::string_view> name = textAt(state, index);
    const std::optional<Square> square = name ? squareNamed(*name) : std::nullopt;
    if (!square)
        throw InputError("expected a square such as \"a1\", but found {}",
                         name ? inQuotes(*name) : luaL_typename(state, index));
    if (!viewOf(call).size().contains(*square))
        throw InputError("{} is outside the {} board", nameOf(*square), nameOf(viewOf(call).size()));
    return *square;
}

Square squareOrOwnAt(lua_State* state, int index, const Call& call) {
    return lua_isnone(state, index) ? call.agent->square() : squareAt(state, index, call);
}

PieceId pieceAt(lua_State* state, int index, const Call& call) {
    const lua_Integer number = lua_tointeger(state, index);
    if (number < 1 || std::cmp_greater(number, viewOf(call).pieceCount()))
        throw InputError("expected a piece's number, from 1 to {}", viewOf(call).pieceCount());
    return pieceNumber(static_cast<std::size_t>(number - 1));
}

int push(lua_State* state, Call& call, Square square) {
    if (square == offBoard) {
        lua_pushnil(state);
    } else {
        call.text = nameOf(square);
        lua_pushlstring(state, call.text.data(), call.text.size());
    }
    return 1;
}

int push(lua_State* state, Call& /*call*/, PieceId piece) {
    lua_pushinteger(state, static_cast<lua_Integer>(piece) + 1);
    return 1;
}

template <class Item>
int pushList(lua_State* state, Call& call, const std::vector<Item>& items) {
    lua_createtable(state, static_cast<int>(items.size()), 0);
    lua_Integer place = 0;
    for (const Item item : items) {
        push(state, call, item);
        lua_rawseti(state, -2, ++place);
    }
    return 1;
}

void chargeForEachPiece(lua_State* state, const Call& call, std::int64_t work) {
    Sandbox::of(state).charge(work * std::ssize(*viewOf(call).position()));
}

const Board& boardOf(lua_State* state, Call& call) {
    if (!call.board) {
        chargeForEachPiece(state, call, 1);
        call.board = &call.agent->boardAsSeen();
    }
    return *call.board;
}

void findRivals(lua_State* state, Call& call, Square square) {
    const Scene& view = viewOf(call);
    const PieceId self = call.agent->id();
    chargeForEachPiece(state, call, 2);
    call.pieces.clear();
    for (const PieceId other : view.pieces()) {
        if (other != self && square != offBoard && view.isPlaced(other) &&
            view.ontology().inConflict(view.kindOf(self), view.kindOf(other), view.squareOf(other) - square))
            call.pieces.push_back(other);
    }
}

int ownSquare(lua_State* state, Call& call) {
    return push(state, call, call.agent->square());
}

int conflicts(lua_State* state, Call& call) {
    const Square square = squareOrOwnAt(state, 1, call);
    if (square == call.agent->square()) {
        lua_pushinteger(state, call.agent->conflicts());
        return 1;
    }
    const Board& board = boardOf(state, call);
    call.agent->run().count(Counter::Evaluations);
    Sandbox::of(state).charge(board.scoringCost());
    const bool vacant = board.isEmpty(square);
    if (!vacant) findRivals(state, call, square);
    lua_pushinteger(state, vacant ? board.conflictsAt(call.agent->id(), square) : std::ssize(call.pieces));
    return 1;
}

int rivals(lua_State* state, Call& call) {
    findRivals(state, call, squareOrOwnAt(state, 1, call));
    return pushList(state, call, call.pieces);
}

int freeSquares(lua_State* state, Call& call) {
    constexpr std::int64_t mostListed = 100'000;
    const Agent& me = *call.agent;
    call.squares.clear();
    if (!me.isPinned()) {
        const Targets targets = me.run().formulation().movesOf(me.id(), me.square());
        if (targets.sizeBound() > mostListed)
            throw InputError("there are more than {} squares to list; use best_square or random_square",
                             grouped(mostListed));
        Sandbox::of(state).charge(20 * targets.sizeBound());
        call.squares = targets.squares();
        const Board& board = boardOf(state, call);
        std::erase_if(call.squares, [&board](Square square) { return !board.isEmpty(square); });
    }
    return pushList(state, call, call.squares);
}

int prefers(lua_State* state, Call& call) {
    lua_pushboolean(
        state, covers(viewOf(call).constraintOf(call.agent->id()).prefers, squareAt(state, 1, call)) ? 1 : 0);
    return 1;
}

int pushAnswer(lua_State* state, int /*status*/, lua_KContext /*context*/) {
    Call& call = callIn(state);
    push(state, call, call.answer.square);
    lua_pushinteger(state, call.answer.conflicts);
    return 2;
}

template <Call::Request Wanted>
int request(lua_State* state) {
    Call& call = callIn(state);
    if (call.agent->isPinned()) {
        call.answer = {call.agent->square(), call.agent->conflicts()};
        return pushAnswer(state, LUA_OK, 0);
    }
    // Enough that a loop of these soon ends, and little enough that one on the largest board does not.
    const std::int64_t squares = Wanted == Call::Request::BestSquare ? viewOf(call).size().squares() : 0;
    Sandbox::of(state).charge(std::min(100 + (4 * squares), Sandbox::mostWork / 4));
    boardOf(state, call);
    call.request = Wanted;
    return lua_yieldk(state, 0, 0, pushAnswer);
}

/// Bounds the memory that mail can take, in one turn and while it is delayed.
void chargeForMail(lua_State* state, const Call& call, std::int64_t copies) {
    constexpr std::size_t mostHeld = 3'000'000;
    if (call.agent->mailInTransit() > mostHeld)
        throw InputError("more than {} messages are on their way", grouped(mostHeld));
    Sandbox::of(state).charge(200 + (40 * copies));
}

int moveTo(lua_State* state, Call& call) {
    Agent& me = *call.agent;
    const Square to = squareAt(state, 1, call);
    if (to == me.square()) return 0;
    const auto refuse = [&](std::string_view why) {
        throw InputError("{} cannot move to {}: {}", me.name(), nameOf(to), why);
    };
    if (me.isPinned()) refuse("it is pinned");
    if (!boardOf(state, call).isEmpty(to)) refuse("that square is taken");
    if (!me.run().formulation().movesOf(me.id(), me.square()).contains(to))
        refuse("its directions or its region do not allow it");
    chargeForMail(state, call, std::ssize(*viewOf(call).position()));
    if (!call.explained)
        me.run().explain([&] { return fmt::format("The script moves {} to {}.", me.name(), nameOf(to)); });
    me.moveTo(to);
    call.board = nullptr;
    return 0;
}

void postLetter(lua_State* state, Call& call, PieceId receiver, int first) {
    const std::optional<std::string_view> subject = textAt(state, first);
    if (!subject) throw InputError("a message needs a topic, which is a string");
    lua_settop(state, first + 1);
    std::optional<Data> value = Data::read(state, first + 1, Letter::mostBytes);
    if (!value || subject->size() > Letter::mostBytes)
        throw InputError("a message may hold at most {} KiB, and tables {} deep", Letter::mostBytes >> 10,
                         Data::deepest);
    Agent& me = *call.agent;
    const std::size_t bytes = value->bytes() + subject->size();
    chargeForMail(state, call,
                  (receiver == noPiece ? std::ssize(*viewOf(call).position()) : 1) +
                      static_cast<std::int64_t>(bytes / 40));
    if (me.mailInTransit() * bytes > limits::searchBytes / 4)
        throw InputError("too many messages of this size are on their way");
    me.post(receiver,
            {.topic = &letterTopic,
             .sender = me.id(),
             .square = me.square(),
             .enclosure = std::make_shared<const Letter>(Letter{std::string(*subject), std::move(*value)})});
}

int sendTo(lua_State* state, Call& call) {
    postLetter(state, call, pieceAt(state, 1, call), 2);
    return 0;
}

int announce(lua_State* state, Call& call) {
    postLetter(state, call, noPiece, 1);
    return 0;
}

/// The arguments, with spaces between.
std::string wordsOfArguments(lua_State* state) {
    std::string words;
    for (int i = 1; i <= lua_gettop(state) && words.size() < 1000; ++i) {
        const std::optional<Data> value = Data::read(state, i, 2 * Sandbox::longestString);
        words += (i > 1 ? " " : "") + (value ? value->words() : "{...}");
    }
    return printable(words);
}

int explain(lua_State* state, Call& call) {
    Sandbox::of(state).charge(200);
    call.explained = true;
    call.agent->run().explain([state] { return wordsOfArguments(state); });
    return 0;
}

int print(lua_State* state, Call& call) {
    call.agent->run().note(
        [&] { return Note{std::string(Note::printed), call.agent->name(), "log", wordsOfArguments(state)}; });
    return 0;
}

int squareOf(lua_State* state, Call& call) {
    return push(state, call, viewOf(call).squareOf(pieceAt(state, 1, call)));
}

int classOf(lua_State* state, Call& call) {
    lua_pushstring(state, viewOf(call).classOf(pieceAt(state, 1, call)).name().c_str());
    return 1;
}

int isPinned(lua_State* state, Call& call) {
    lua_pushboolean(state, viewOf(call).isPinned(pieceAt(state, 1, call)) ? 1 : 0);
    return 1;
}

int squareFrom(lua_State* state, Call& call) {
    const lua_Integer file = luaL_checkinteger(state, 1);
    const lua_Integer rank = luaL_checkinteger(state, 2);
    const BoardSize size = viewOf(call).size();
    const bool onBoard = file >= 1 && file <= size.width && rank >= 1 && rank <= size.height;
    return push(state, call,
                onBoard ? Square{static_cast<int>(file - 1), static_cast<int>(rank - 1)} : offBoard);
}

int coordinates(lua_State* state, Call& call) {
    const Square square = squareAt(state, 1, call);
    lua_pushinteger(state, square.file + 1);
    lua_pushinteger(state, square.rank + 1);
    return 2;
}

int drawAtRandom(lua_State* state, Call& call) {
    Rng& rng = call.agent->run().rng();
    const int given = lua_gettop(state);
    if (given == 0) {
        lua_pushnumber(state, rng.fraction());
        return 1;
    }
    const lua_Integer low = given > 1 ? luaL_checkinteger(state, 1) : 1;
    const lua_Integer high = luaL_checkinteger(state, given > 1 ? 2 : 1);
    const lua_Unsigned span = static_cast<lua_Unsigned>(high) - static_cast<lua_Unsigned>(low);
    if (low > high || span >= std::numeric_limits<std::uint32_t>::max())
        throw InputError("the range from {} to {} is empty, or too wide to draw from", low, high);
    lua_pushinteger(state, low + static_cast<lua_Integer>(rng.below(span + 1)));
    return 1;
}

void setField(lua_State* state, const char* key, lua_Integer value) {
    lua_pushinteger(state, value);
    lua_setfield(state, -2, key);
}

/// Stores a metatable by which other tables see into the one on the stack.
void shareAs(lua_State* state, const char* key) {
    luaL_newmetatable(state, key);
    lua_insert(state, -2);
    lua_setfield(state, -2, "__index");
    lua_pop(state, 1);
}

int finished(lua_State* /*state*/, int /*status*/, lua_KContext /*context*/) {
    return 0;
}

}  // namespace

int openInterface(lua_State* state) {
    static constexpr std::array<luaL_Reg, 15> methods{
        {{"square", guarded<ownSquare>},
         {"conflicts", guarded<conflicts>},
         {"rivals", guarded<rivals>},
         {"free_squares", guarded<freeSquares>},
         {"prefers", guarded<prefers>},
         {"best_square", request<Call::Request::BestSquare>},
         {"random_square", request<Call::Request::RandomSquare>},
         {"move", guarded<moveTo>},
         {"send", guarded<sendTo>},
         {"announce", guarded<announce>},
         {"explain", guarded<explain>},
         {"square_of", guarded<squareOf>},
         {"class_of", guarded<classOf>},
         {"is_pinned", guarded<isPinned>},
         {}}};
    lua_newtable(state);
    luaL_setfuncs(state, methods.data(), 0);
    shareAs(state, methodsKey);

    lua_register(state, "print", guarded<print>);
    lua_register(state, "square", guarded<squareFrom>);
    lua_register(state, "coordinates", guarded<coordinates>);
    lua_getglobal(state, LUA_MATHLIBNAME);
    lua_pushcfunction(state, guarded<drawAtRandom>);
    lua_setfield(state, -2, "random");
    lua_pushglobaltable(state);
    shareAs(state, globalsKey);
    return 0;
}

int startAgent(lua_State* state) {
    Call& call = callIn(state);
    const Scene& view = viewOf(call);
    const PieceId id = call.agent->id();
    lua_rawgeti(state, LUA_REGISTRYINDEX, call.script);
    lua_newtable(state);
    luaL_setmetatable(state, globalsKey);

    lua_newtable(state);
    setField(state, "width", view.size().width);
    setField(state, "height", view.size().height);
    setField(state, "pieces", std::ssize(*view.position()));
    lua_setfield(state, -2, "board");

    lua_newtable(state);
    luaL_setmetatable(state, methodsKey);
    setField(state, "id", static_cast<lua_Integer>(id) + 1);
    lua_pushstring(state, view.classOf(id).name().c_str());
    lua_setfield(state, -2, "class");
    lua_pushboolean(state, view.isPinned(id) ? 1 : 0);
    lua_setfield(state, -2, "pinned");
    if (call.memory->isNil()) {
        lua_newtable(state);
    } else {
        call.memory->push(state);
    }
    lua_setfield(state, -2, "memory");
    lua_pushvalue(state, -1);
    call.self = luaL_ref(state, LUA_REGISTRYINDEX);
    lua_setfield(state, -2, "me");

    lua_pushvalue(state, -1);
    call.environment = luaL_ref(state, LUA_REGISTRYINDEX);
    lua_callk(state, 1, 0, 0, finished);
    return 0;
}

int handOver(lua_State* state) {
    Call& call = callIn(state);
    const Message& message = *call.message;
    const bool isTurn = message.is(topics::turn);
    lua_rawgeti(state, LUA_REGISTRYINDEX, call.environment);
    if (lua_getfield(state, -1, isTurn ? "on_turn" : "on_message") != LUA_TFUNCTION)
        return isTurn ? luaL_error(state, "it defines no function on_turn()") : 0;
    if (!isTurn) {
        const auto& letter = *static_cast<const Letter*>(message.enclosure.get());
        Sandbox::of(state).charge(
            static_cast<std::int64_t>((letter.value.bytes() + letter.subject.size()) / 8));
        lua_pushlstring(state, letter.subject.data(), letter.subject.size());
        letter.value.push(state);
        push(state, call, message.sender);
    }
    lua_callk(state, isTurn ? 0 : 3, 0, 0, finished);
    return 0;
}

}  // namespace queenlab::lua
