-- An agent remembers the squares where it was in
-- conflict, and grows less willing to be on them.

---@type table<string, integer>
local grudges = me.memory

---@param square string
---@return number
local function cost(square)
  return me:conflicts(square) + (grudges[square] or 0) / 4
end

function on_turn()
  if me.pinned or me:conflicts() == 0 then return end
  local here = me:square()
  grudges[here] = (grudges[here] or 0) + 1

  local best, least = {here}, cost(here)
  for _, square in ipairs(me:free_squares()) do
    local price = cost(square)
    if price < least then best, least = {}, price end
    if price == least then best[#best + 1] = square end
  end
  me:move(best[math.random(#best)])
end
