-- The tests find a line by the name in its comment.
local room = {
  tiles = ("#" .. ("."):rep(28) .. "#\n"):rep(15) .. "#.P" .. ("."):rep(26) .. "#\n" .. ("#"):rep(
    30
  ),
}
local STEP = 3

local function double(number)
  local twice = number * 2 -- @double
  return twice -- @doubled
end

function room.enter(self)
  self.total, self.stats = 0, { score = 0 } -- @enter
  self:spawn("trap", { name = "trap", x = 200, y = 100 })
end

function room.update(self)
  local tick = corbel.tick() -- @first
  -- @comment
  local amount = double(tick) -- @call
  self.total = self.total + amount + STEP -- @add
  if tick % 25 == 0 then
    self.stats.score = double(tick) -- @score
    print("scored", tick)
  end
  if tick == 70 then
    self:play("talk")
  elseif tick == 130 then
    self:go("cellar")
  end
end

room.cutscenes = {
  talk = function(self, scene)
    local said = 1 -- @scene
    scene:wait(0.2) -- @wait
    said = said + 1 -- @waited
    self.said = said
  end,
}

return room
