-- Shows a text while the player is near. `text` is its key in lang/, and `{jump}` in it becomes his
-- control for that action.
local prompt = require "ui.prompt"

local REACH = 26
local ABOVE = 66 -- clear of his head when he jumps

---@param self corbel.Entity
---@param reach number
---@return boolean
local function player_is_within(self, reach)
  local player = self.room.player --[[@as corbel.Entity]]
  return math.abs(player.x - self.x) < reach and math.abs(player.y - self.y) < reach
end

---@type corbel.Kind
local sign = {
  text = "",
  gravity = 0,
  body = { type = "ghost" },
  sprite = "kit:props.json",
  look = { order = -1 },
  initial = "waiting",
  states = {
    waiting = {
      update = function(self)
        return player_is_within(self, REACH) and "read" or nil
      end,
    },
    read = {
      enter = function()
        corbel.audio.play("kit:sounds/text.wav")
      end,
      update = function(self)
        return not player_is_within(self, 2 * REACH) and "waiting" or nil
      end,
    },
  },
}

---@param self corbel.Entity
function sign.init(self)
  self:play("sign")
end

---@param self corbel.Entity
function sign.draw(self)
  if self.state == "read" then
    prompt.above(self, corbel.text(self.text, prompt.CONTROLS), self:state_time(), ABOVE)
  end
end

return sign
