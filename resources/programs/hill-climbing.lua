-- Steepest-ascent hill climbing, with random restarts.
local restarts = lab.parameter("restarts", 100)

---@param ranks integer[]
---@return integer[]
local function best_neighbour(ranks)
  -- GAP: Of the positions with one queen on another rank, return the one with the lowest lab.score.
  local best, lowest = ranks, math.huge
  for file = 1, lab.n do
    for _, rank in ipairs(lab.ranks(file)) do
      if rank ~= ranks[file] then
        local other = {table.unpack(ranks)}
        other[file] = rank
        local score = lab.score(other)
        if score < lowest then best, lowest = other, score end
      end
    end
  end
  return best
  -- END GAP
end

---@param ranks integer[]
local function climb(ranks)
  -- GAP: Go to the best neighbour, and lab.show it, for as long as that is better.
  while true do
    local other = best_neighbour(ranks)
    local gain = lab.score(ranks) - lab.score(other)
    if gain <= 0 then return end
    ranks = other
    lab.show(ranks, "The best neighbour is better by " .. gain .. ".")
  end
  -- END GAP
end

climb(lab.start())
for _ = 1, restarts do
  local fresh = lab.scatter()
  lab.show(fresh, "No neighbour is better, so I start again.")
  climb(fresh)
end
