-- The keeper of the gate. He faces the player, and `interact` has his room play the scene `talk`.
local prompt = require "ui.prompt"

local REACH, PROMPT_HEIGHT = 32, 44

---@param self corbel.Entity
---@return boolean
local function can_talk(self)
  local player = self.room.player --[[@as corbel.Entity]]
  local near = math.abs(player.x - self.x) < REACH and player.y == self.y
  return near and not self.room:playing()
end

---@type corbel.Kind
local porter = {
  w = 12,
  h = 24,
  gravity = 0,
  body = { type = "ghost" },
  sprite = "art/porter.json",
  look = { order = -1 },
  light = { x = 17, y = -20, radius = 64, color = "#ffcc88" },
}

---@param self corbel.Entity
function porter.init(self)
  self:play("idle")
end

---@param self corbel.Entity
function porter.update(self)
  self.facing = self.room.player.x < self.x and -1 or 1
  if can_talk(self) and corbel.input.pressed("interact") then
    corbel.input.consume("interact")
    self.room:play("talk")
  end
end

---@param self corbel.Entity
function porter.draw(self)
  if can_talk(self) then
    prompt.above(self, corbel.text("porter.talk", prompt.CONTROLS), 1, PROMPT_HEIGHT)
  end
end

return porter
