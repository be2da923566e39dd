-- An agent in conflict moves: to a safe square
-- if there is one, and otherwise to any.

function on_turn()
  if me.pinned or me:conflicts() == 0 then return end
  local square, conflicts = me:best_square()
  if conflicts > 0 then square = me:random_square() end
  if square then me:move(square) end
end
