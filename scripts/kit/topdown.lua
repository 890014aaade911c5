-- The top-down controller. The player walks along a heading, and both heading and pace ease toward
-- the input.
local clamp = require "kit.clamp"
local damage = require "kit.damage"
local editions = require "runtime.editions"
local input = require "runtime.input"
local schema = require "runtime.schema"

local topdown = {}

input.declare("sneak", { "key:Left Shift", "pad:leftshoulder" })

local TUNING = { "speed", "sneak_speed", "speed_damping", "turn_damping" }
-- Easing never quite arrives, so a difference smaller than these counts as none.
local NEAR_ANGLE, NEAR_PACE = 0.002, 0.5

---What is left of an error after `dt`, when 1% is left after `damping` seconds.
---@param gap number
---@param damping number
---@param dt number
---@param negligible number
---@return number
local function eased(gap, damping, dt, negligible)
  gap = damping > 0 and gap * math.exp(math.log(0.01) * dt / damping) or 0
  return math.abs(gap) > negligible and gap or 0
end

---@param angle number
---@return number angle from -pi to pi
local function wrapped(angle)
  return (angle + math.pi) % (2 * math.pi) - math.pi
end

---The cosine of a right angle is not quite 0, and would press the player against a wall alongside.
---@param speed number
---@return number
local function tidied(speed)
  return math.abs(speed) > 1e-6 and speed or 0
end

---The player gains no speed across the held direction, or turning about would drift sideways.
---@param self corbel.Entity
---@param way number the angle of the input
---@return number vx
---@return number vy
local function velocity_toward(self, way)
  local x, y, gap = math.cos(way), math.sin(way), self.heading - way
  local along, was_across = self.pace * math.cos(gap), self.vy * x - self.vx * y
  local across = clamp(self.pace * math.sin(gap), math.min(was_across, 0), math.max(was_across, 0))
  return tidied(along * x - across * y), tidied(along * y + across * x)
end

---@param self corbel.Entity
---@return number x from -1 to 1
---@return number y
local function wanted_direction(self)
  if input.borrowed() or not damage.living(self) then
    return 0, 0
  elseif editions.rules.analogue_walk then
    local value = input.value
    return value("right") - value("left"), value("down") - value("up")
  end
  return input.axis("left", "right"), input.axis("up", "down")
end

---@param self corbel.Entity
---@param dt number
function topdown.steer(self, dt)
  for _, key in ipairs(TUNING) do
    schema.expect(self[key], "nonnegative", key)
  end
  local x, y = wanted_direction(self)
  self.sneaking = not input.borrowed() and input.held("sneak")
  local wanted_pace, way = 0, self.heading
  if x ~= 0 or y ~= 0 then
    way = math.atan(y, x)
    local gap = eased(wrapped(self.heading - way), self.turn_damping, dt, NEAR_ANGLE)
    self.heading = way + gap
    -- The player slows for a sharp turn, and so turns on the spot and not in an arc.
    wanted_pace = (self.sneaking and self.sneak_speed or self.speed) * math.max(0, math.cos(gap))
    -- Two keys make a diagonal that is longer than 1, and no faster.
    wanted_pace = wanted_pace * math.min(1, math.sqrt(x * x + y * y))
    self.facing = x > 0 and 1 or x < 0 and -1 or self.facing
  end
  self.pace = wanted_pace + eased(self.pace - wanted_pace, self.speed_damping, dt, NEAR_PACE)
  self.vx, self.vy = velocity_toward(self, way)
  local stride = self.pace > 0 and self.speed > 0 and self.pace / self.speed or 1
  self:set_look { angle = self.heading, speed = stride }
end

---@type table<string, corbel.State>
topdown.states = {
  idle = {
    update = function(self)
      return self.pace > 0 and "walk" or nil
    end,
  },
  walk = {
    update = function(self)
      return self.pace == 0 and "idle" or nil
    end,
  },
}

return topdown
