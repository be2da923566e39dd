-- A genetic algorithm, with tournaments, one-point crossover and mutation.
local size = lab.parameter("population", 40)
local generations = lab.parameter("generations", 2000)
local mutation = lab.parameter("mutation", 0.8)

---@param fittest_first integer[][]
---@return integer[]
local function select_parent(fittest_first)
  -- GAP: Draw two members at random, and return the fitter.
  return fittest_first[math.min(math.random(size), math.random(size))]
  -- END GAP
end

---@param mother integer[]
---@param father integer[]
---@return integer[]
local function breed(mother, father)
  -- GAP: Join the two at a random cut. With the chance `mutation`, give one file a random one of its lab.ranks.
  local child, cut = {}, math.random(lab.n)
  for file = 1, lab.n do child[file] = file < cut and mother[file] or father[file] end
  if math.random() < mutation then
    local file = math.random(lab.n)
    local allowed = lab.ranks(file)
    child[file] = allowed[math.random(#allowed)]
  end
  return child
  -- END GAP
end

local members = {lab.start()}
for i = 2, size do members[i] = lab.scatter() end
for generation = 1, generations do
  local scores, children = {}, {}
  for _, member in ipairs(members) do scores[member] = lab.score(member) end
  table.sort(members, function(a, b) return scores[a] < scores[b] end)
  lab.population(members)
  lab.show(members[1], "The fittest of generation " .. generation .. ".")
  for i = 1, size do children[i] = breed(select_parent(members), select_parent(members)) end
  members = children
end
