-- Shows a text while the player is near. `text` is its key in lang/, and `{jump}` in it becomes his
-- control for that action.
local style = require "ui.style"

local REACH, LETTERS_A_SECOND, PADDING = 26, 150, 7
local ABOVE = 70 -- clear of his head when he jumps
local TEXT = { wrap = 190 }
local ACTIONS = { "left", "right", "up", "down", "jump", "dash", "grab", "attack", "attack2" }

---@return table<string, string>
local function controls()
  local by_action = {}
  for _, action in ipairs(ACTIONS) do
    by_action[action] = "[" .. style.control(action) .. "]"
  end
  return by_action
end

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

function sign:init()
  self:play("sign")
end

function sign:draw()
  if self.state ~= "read" then
    return
  end
  local text = corbel.text(self.text, controls())
  local w, h = corbel.draw.measure(text, TEXT)
  -- On the HUD the letters stay sharp at any zoom.
  local view, width = corbel.draw.view(), corbel.draw.size()
  local zoom = width / view.w
  local x = math.floor((self.x - view.x) * zoom) - w // 2
  local y = math.floor((self.y - view.y) * zoom) - ABOVE - h
  x = math.max(2 * PADDING, math.min(x, width - w - 2 * PADDING))
  local shown = math.floor(self:state_time() * LETTERS_A_SECOND)
  corbel.draw.layer("hud")
  style.panel(x - PADDING, y - 4, w + 2 * PADDING, h + 8)
  corbel.draw.text(text, x, y, { wrap = TEXT.wrap, color = style.TEXT, shown = shown })
end

return sign
