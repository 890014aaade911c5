-- Tests of the terrain around the player: headroom, walls, ledges and ladders.
local memory = require "kit.player.memory"
local native = require "native"
local owners = require "runtime.owners"
local tuning = require("kit.player.tuning").values

local probes = {}

-- How far above the feet the player holds a ledge, as a share of the player's height.
local HANDS = 24 / 26
-- The share of the player's height that is under water when floating.
local SUBMERGED_SHARE = 0.65

local terrain, blocked = corbel.physics.terrain, native.body_blocked

---@param self corbel.Player
---@return integer
function probes.full_height(self)
  return math.ceil(owners.of(self).def.h)
end

---@param self corbel.Player
---@return integer
function probes.crouch_height(self)
  return math.min(tuning.crouch_h, probes.full_height(self))
end

---@param self corbel.Player
---@return boolean
function probes.headroom(self)
  local h = probes.full_height(self)
  return self.h >= h or not blocked(self, 0, 0, h)
end

---@param self corbel.Player
---@return boolean
function probes.on_ground(self)
  return self.grounded and self.vy >= 0
end

---Whether a wall is beside the player, in the row of pixels whose top is `height` above the feet.
---@param self corbel.Player
---@param side integer
---@param height integer
---@param gap? integer how far from the player the wall may be
---@return boolean
local function wall_at(self, side, height, gap)
  local w, reach = self.w, 1 + (gap or 0)
  local left = self.x - w // 2
  local x = side > 0 and left + w or left - reach
  return terrain { x = x, y = self.y - height, w = reach, h = 1 }
end

---@param self corbel.Player
---@return integer
function probes.hand_height(self)
  return math.floor(self.h * HANDS + 0.5)
end

---The probe is at chest height, so a slope or a low step does not count as a wall.
---@param self corbel.Player
---@param side integer
---@param gap? integer
---@return boolean
function probes.wall(self, side, gap)
  return wall_at(self, side, (self.h + 1) // 2, gap)
end

---@param self corbel.Player
---@param side integer
---@return boolean
function probes.wall_at_head(self, side)
  return wall_at(self, side, probes.hand_height(self) + 1)
end

---How far above the feet the top of the wall ahead is, if the player can reach it and fit on it.
---@param self corbel.Player
---@return integer?
function probes.ledge(self)
  local side = self.facing
  if not probes.wall(self, side) or probes.wall_at_head(self, side) then
    return nil
  end
  local height = probes.hand_height(self)
  while height > 0 and not wall_at(self, side, height) do
    height = height - 1
  end
  local h = probes.crouch_height(self)
  local fits = not blocked(self, 0, -height, h) and not blocked(self, side, -height, h)
  return fits and height or nil
end

---Whether a ladder is behind the middle of the player's body.
---@param self corbel.Player
---@return boolean
function probes.ladder(self)
  local half, h = self.w / 4, self.h
  return terrain({ x = self.x - half, y = self.y - h, w = 2 * half, h = h }, "ladder")
end

---@param self corbel.Player
---@return boolean
function probes.ladder_below(self)
  local half = self.w / 4
  return terrain({ x = self.x - half, y = self.y, w = 2 * half, h = 1 }, "ladder")
end

---How far the player is below the floating depth; nil if the player touches no water.
---@param self corbel.Player
---@return number?
function probes.sunk(self)
  local surface = memory.surface
  return surface and self.y - surface - math.floor(SUBMERGED_SHARE * probes.full_height(self))
end

return probes
