-- The parts of Lua's library that are written again for scripts. Lua's own can work for hours inside one call,
-- where nothing can stop them, and its `pairs` and `sort` choose an order that differs from run to run.

---@type fun(work: integer)
local charge = ...
local error, rawNext, tonumber, type = error, next, tonumber, type
local MOST = 100000

---@param library table<string, function>
---@param name string
---@param sizeOf fun(...: any): number
local function bound(library, name, sizeOf)
    local original = library[name]
    library[name] = function(...)
        local size = sizeOf(...)
        if size > MOST then error(name .. " takes at most " .. MOST .. " items") end
        if size > 0 then charge(size // 1) end
        return original(...)
    end
end

--- How many items lie between two places in a list. Bad arguments are left for the function itself to refuse.
---@param list any
---@param first any
---@param last any
---@return number
local function span(list, first, last)
    return (tonumber(last or false) or type(list) == "table" and #list or 0) + 1.0 - (tonumber(first or false) or 1)
end

bound(table, "concat", function(list, _, first, last) return span(list, first, last) end)
bound(table, "insert", function(list, ...) return select("#", ...) > 1 and span(list, ..., nil) or 0 end)
bound(table, "move", span)
bound(table, "remove", function(list, place) return place and span(list, place) or 0 end)
bound(table, "unpack", span)
bound(string, "rep", function(_, times) return span(nil, 1, times) end)

--- A merge sort, so equal items keep their order.
---@generic T
---@param list T[]
---@param before? fun(a: T, b: T): boolean
local function sort(list, before)
    before = before or function(a, b) return a < b end
    local count, from, to, width = #list, list, {}, 1
    while width < count do
        for low = 1, count, 2 * width do
            local i, j = low, low + width
            local middle, high = j, j + width
            if high > count then high = count + 1 end
            for k = low, high - 1 do
                if j < high and (i >= middle or before(from[j], from[i])) then
                    to[k], j = from[j], j + 1
                else
                    to[k], i = from[i], i + 1
                end
            end
        end
        from, to, width = to, from, 2 * width
    end
    for k = 1, count do list[k] = from[k] end
end
table.sort = sort

--- Booleans, then numbers, then strings.
---@param a any
---@param b any
---@return boolean
local function keyBefore(a, b)
    local kind, other = type(a), type(b)
    if kind ~= other then return kind < other end
    if kind == "boolean" then return b and not a end
    if kind == "table" or kind == "function" then error("keys that are " .. kind .. "s have no order to walk in") end
    return a < b
end

---@generic K, V
---@param items table<K, V>
---@return fun(): K, V
function pairs(items)
    local keys, count, place = {}, 0, 0
    for key in rawNext, items do
        count = count + 1
        keys[count] = key
    end
    sort(keys, keyBefore)
    return function()
        repeat place = place + 1 until place > count or items[keys[place]] ~= nil
        if place <= count then return keys[place], items[keys[place]] end
    end
end

---@generic K, V
---@param items table<K, V>
---@param after? K
---@return K?, V?
function next(items, after)
    local first
    for key in rawNext, items do
        if (after == nil or keyBefore(after, key)) and (first == nil or keyBefore(key, first)) then first = key end
    end
    if first == nil then return nil end
    return first, items[first]
end
