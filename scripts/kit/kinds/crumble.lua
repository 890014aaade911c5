-- A block that gives way soon after the player stands on it or clings to it, and comes back.
local props = require "kit.props"

local SHEET, TILE = "kit:crumble.json", 16

---@param self corbel.Entity
---@return boolean
local function bears_player(self)
  local player = self.room.player
  if not player or not player:alive() then
    return false
  end
  -- Every block asks on every tick, and the player is seldom near enough to be worth two boxes.
  if math.abs(player.x - self.x) > (player.w + self.w) / 2 + 1 then
    return false
  end
  local box, other = self:box(), player:box()
  local gap_x = math.max(box.x - other.x - other.w, other.x - box.x - box.w)
  local beside = gap_x == 0 and other.y < box.y + box.h and player.y > box.y
  return gap_x < 0 and player.y == box.y and player.vy >= 0
    or beside and player.gravity == 0 and (box.x - player.x) * player.facing > 0
end

---@param self corbel.Entity
---@param options corbel.ParticleOptions
local function shed(self, options)
  options.y, options.w, options.h = -self.h / 2, self.w - 4, self.h / 2
  options.direction, options.speed, options.gravity = { 0.8, 2.3 }, { 10, 50 }, 500
  self:particles(options)
end

---@type table<string, corbel.State>
local states = {}

states.whole = {
  enter = function(self)
    self:set_body { type = "solid" }
  end,
  update = function(self)
    return bears_player(self) and "shaking" or nil
  end,
}

states.shaking = {
  enter = function(self)
    corbel.audio.play("kit:sounds/crack.wav", { at = self })
    shed(self, { count = 6, color = "#f9b384", size = 1 })
  end,
  update = function(self)
    return self:state_time() >= self.delay and "gone" or nil
  end,
}

states.gone = {
  enter = function(self)
    self:set_body { type = "ghost" }
    corbel.audio.play("kit:sounds/shatter.wav", { at = self, volume = 0.6, pitch = 1.2 })
    local count = math.min(48, 1 + self.w * self.h // 56)
    shed(self, { count = count, sprite = SHEET, clip = "rubble", random_frame = true, life = 0.6 })
  end,
  update = function(self)
    local due = self.returns and self:state_time() >= self.return_time
    return due and not props.actors_in(self:box())[1] and "whole" or nil
  end,
}

---@param self corbel.Entity
local function draw(self)
  if self.sprite then
    return
  end
  local box = self:box()
  if self.state == "shaking" then
    box.x = box.x + math.floor(self:state_time() * 30) % 2 * 2 - 1
  end
  if self.state ~= "gone" or self.returns then
    props.draw_tiled(box, SHEET, TILE, TILE, { clip = self.state == "gone" and "gone" or "whole" })
  end
end

---@type corbel.Kind
return {
  w = 2 * TILE,
  h = TILE,
  gravity = 0,
  resizable = true,
  body = { type = "solid" },
  delay = 0.5,
  returns = true,
  return_time = 2,
  field_types = { delay = "nonnegative", returns = "boolean", return_time = "nonnegative" },
  initial = "whole",
  states = states,
  draw = draw,
}
