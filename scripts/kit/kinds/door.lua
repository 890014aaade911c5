-- A solid that opens and closes. It never closes on the player or an enemy.

local PICTURE_W, PICTURE_H = 16, 48
local OPENING_TIME, CLOSING_TIME = 0.36, 0.225
-- After this many seconds of opening, the kit's picture of the door is above the player's head.
local PASSABLE_AFTER = 0.18
local PASSERS = { "player", "enemy" }

---@param self corbel.Entity
---@return boolean
local function player_is_near(self)
  local box = self:box()
  box.x, box.w = box.x - self.reach, box.w + 2 * self.reach
  box.y, box.h = box.y - self.h // 4, box.h + self.h // 2
  return corbel.physics.overlap(box, "player")[1] ~= nil
end

---@param self corbel.Entity
---@return boolean
local function wants_open(self)
  return not self.locked and (self.open or self.locked == false and player_is_near(self))
end

---@param self corbel.Entity
---@return boolean
local function may_close(self)
  return not wants_open(self) and not corbel.physics.overlap(self:box(), PASSERS)[1]
end

---A game's own sheet has clips named after the states, which play by themselves.
---@param self corbel.Entity
---@param state string
local function show(self, state)
  if self:has_clip("door_" .. state) then
    self:play("door_" .. state)
    self:set_look { scale = { x = self.w / PICTURE_W, y = self.h / PICTURE_H } }
  end
end

---A door that is more than half a screen out of view is not heard.
---@param self corbel.Entity
local function play_sound(self)
  local view = corbel.camera.view()
  local dx, dy = self.x - view.x - view.w / 2, self.y - view.y - view.h / 2
  if math.abs(dx) < view.w and math.abs(dy) < view.h then
    corbel.audio.play("kit:sounds/door.wav")
  end
end

---@type table<string, corbel.State>
local states = {
  -- The first state. The room's `enter` may still open or close the door, and that should be
  -- neither seen nor heard.
  placed = {
    enter = function(self)
      show(self, wants_open(self) and "open" or "closed")
    end,
    update = function(self)
      return may_close(self) and "closed" or "open"
    end,
  },
  closed = {
    enter = function(self)
      self:set_body { type = "solid" }
      show(self, "closed")
    end,
    update = function(self)
      return wants_open(self) and "opening" or nil
    end,
  },
  opening = {
    enter = function(self)
      show(self, "opening")
      play_sound(self)
    end,
    update = function(self)
      if self:state_time() >= PASSABLE_AFTER then
        self:set_body { type = "ghost" }
      end
      return self:state_time() >= OPENING_TIME and "open" or nil
    end,
  },
  open = {
    enter = function(self)
      self:set_body { type = "ghost" }
      show(self, "open")
    end,
    update = function(self)
      return may_close(self) and "closing" or nil
    end,
  },
  closing = {
    enter = function(self)
      self:set_body { type = "solid" }
      show(self, "closing")
      play_sound(self)
    end,
    update = function(self)
      return self:state_time() >= CLOSING_TIME and "closed" or nil
    end,
  },
}

---@type corbel.Kind
return {
  w = PICTURE_W,
  h = PICTURE_H,
  gravity = 0,
  resizable = true,
  sprite = "kit:props.json",
  body = { type = "ghost" },
  open = false,
  reach = 48,
  initial = "placed",
  states = states,
}
