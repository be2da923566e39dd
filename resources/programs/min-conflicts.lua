-- Min-conflicts, piece by piece, so it takes any scene.
local steps = lab.parameter("steps", 10000)
local noise = lab.parameter("noise", 0.02)

---@param pieces integer[]
---@return integer[]
local function conflicted(pieces)
  -- GAP: Return a list of those that have lab.conflicts.
  local found = {}
  for _, piece in ipairs(pieces) do
    if lab.conflicts(piece) > 0 then found[#found + 1] = piece end
  end
  return found
  -- END GAP
end

---@param piece integer
---@param squares string[]
---@return string
local function best_square(piece, squares)
  -- GAP: Return the square with the lowest lab.delta, and break a tie at random.
  local best, lowest = nil, math.huge
  for _, square in ipairs(squares) do
    local cost = lab.delta(piece, square) + math.random()
    if cost < lowest then best, lowest = square, cost end
  end
  return best
  -- END GAP
end

local pieces = lab.pieces()
for _ = 1, steps do
  local choices = conflicted(pieces)
  if #choices == 0 then choices = pieces end
  local piece = choices[math.random(#choices)]
  local squares = lab.squares(piece)
  if #squares > 0 then
    local square = math.random() < noise and squares[math.random(#squares)] or best_square(piece, squares)
    local why = "The " .. lab.kind(piece) .. " on " .. tostring(lab.square(piece)) .. " goes to " .. square .. "."
    lab.move(piece, square)
    lab.step(why)
  end
end
