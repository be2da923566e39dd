-- Backtracking, file by file.

-- A file with only one rank, as a pin's is, has it from the start.
local ranks = {}
for file = 1, lab.n do ranks[file] = #lab.ranks(file) == 1 and lab.ranks(file)[1] end

---@param file integer
---@param parent? integer
local function extend(file, parent)
  if file > lab.n then return end
  local before = ranks[file]
  for _, rank in ipairs(lab.ranks(file)) do
    ranks[file] = rank
    -- GAP: If lab.score finds no conflict: make a lab.node, lab.show the board, extend it, and lab.close the node.
    if lab.score(ranks) == 0 then
      local node = lab.node(parent, file, rank)
      lab.show(ranks, "Rank " .. rank .. " is safe on file " .. file .. ".")
      extend(file + 1, node)
      lab.close(node)
    end
    -- END GAP
  end
  ranks[file] = before
end

extend(1, nil)
