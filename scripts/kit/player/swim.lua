-- The player's states in water: `swim` below the surface, and `tread` with the head above it.
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local probes = require "kit.player.probes"
local rules = require "kit.player.rules"
local tuning = require("kit.player.tuning").values

local swim = {}

-- Each second, the gap to the wanted velocity shrinks by a factor of e to this power.
local RESPONSE = 7
-- With nothing held, the player rises at this share of `swim_speed`.
local DRIFT = 0.4
-- The player treads water within this share of the body's height from the floating depth.
local SURFACE_BAND = 0.15
-- Near the surface, the speed toward it in px/s is this many times the distance from it.
local BOB = 8

local intent = memory.intent

---Swims for one tick. Gravity is cancelled out, not switched off, so any state may call this.
---@param self corbel.Player
---@param dt number
function swim.paddle(self, dt)
  local speed, x = tuning.swim_speed, intent.x
  local y = intent.y == 0 and intent.jump and -1 or intent.y
  if x ~= 0 and y ~= 0 then
    speed = speed / math.sqrt(2)
  end
  local vy = y == 0 and -DRIFT * speed or y * speed
  if y <= 0 then
    vy = math.max(vy, -BOB * (probes.sunk(self) or 0))
  end
  local kept = math.exp(-RESPONSE * dt)
  self.vx = x * speed + (self.vx - x * speed) * kept
  self.vy = vy + (self.vy - vy) * kept - self.gravity * dt
  memory.fall_speed = 0
end

---@param self corbel.Player
---@return string
local function choose(self)
  local sunk, band = probes.sunk(self), SURFACE_BAND * probes.full_height(self)
  if not sunk or sunk < -2 * band or sunk < -band and self.grounded then
    return motion.settle(self)
  end
  rules.refill()
  local at_surface = sunk <= band and intent.y <= 0
  return rules.attack(self)
    or at_surface and rules.jump(self)
    or intent.x == self.facing and rules.ledge_climb(self)
    or rules.dash()
    or rules.ladder(self)
    or at_surface and "tread"
    or "swim"
end

swim.state = motion.state {
  enter = function()
    motion.end_jump()
    memory.coyote_until, memory.lift.x, memory.lift.y = -1, 0, 0
  end,
  next = choose,
  act = function(self, dt)
    motion.face(self)
    swim.paddle(self, dt)
  end,
}

return swim
