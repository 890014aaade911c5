-- Where the player comes back after a death, and when a saved game is loaded.

---@param self corbel.Entity
---@return boolean
local function is_current(self)
  local current = self.game:checkpoint()
  return current ~= nil
    and current.room == self.room.id
    and current.x == self.x
    and current.y == self.y
end

---@param state "on"|"off"
---@return corbel.State
local function showing(state)
  local clip = "checkpoint_" .. state
  return {
    enter = function(self)
      if self:has_clip(clip) then
        self:play(clip)
      end
    end,
    update = function(self)
      local wanted = is_current(self) and "on" or "off"
      return wanted ~= state and wanted or nil
    end,
  }
end

---@type corbel.Kind
local checkpoint = {
  w = 24,
  h = 40,
  gravity = 0,
  sprite = "kit:props.json",
  look = { order = -1 },
  body = { type = "ghost", layer = "pickup" },
  initial = "off",
  states = { off = showing "off", on = showing "on" },
}

---@param self corbel.Entity
---@param other corbel.Entity
function checkpoint.on_touch(self, other)
  if other == self.room.player and not is_current(self) then
    corbel.audio.play("kit:sounds/checkpoint.wav")
    -- The player's system handles this event, and makes this the current checkpoint.
    corbel.emit("checkpoint_reached", self)
    corbel.save.write()
  end
end

return checkpoint
