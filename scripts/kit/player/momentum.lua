-- How the player's sideways speed changes. Each tuning time is how long it takes to gain or lose
-- `run_speed`, and a time of 0 makes the change at once.
local clock = require "runtime.clock"
local memory = require "kit.player.memory"
local tuning = require("kit.player.tuning").values

local momentum = {}

-- Speed above a run bleeds off this many times faster unless that direction is held.
local UNSTEERED_BLEED = 2

local intent = memory.intent

---@param speed number
---@param target number
---@param time number
---@param dt number
---@return number
local function approach(speed, target, time, dt)
  if time == 0 or tuning.run_speed == 0 then
    return target
  end
  local step = tuning.run_speed * dt / time
  return speed < target and math.min(speed + step, target) or math.max(speed - step, target)
end

---@param speed number
---@param target number
---@param time number
---@param dt number
---@return number? speed nil unless the player is faster than both a run and the wanted speed
local function bleed(speed, target, time, dt)
  if time > 0 and math.abs(speed) > math.max(tuning.run_speed, math.abs(target)) then
    return approach(speed, target, speed * target > 0 and time or time / UNSTEERED_BLEED, dt)
  end
end

---Steers the player along the floor, as sharply as its friction allows.
---@param self corbel.Player
---@param top_speed number
---@param dt number
function momentum.on_ground(self, top_speed, dt)
  -- The speed that a lift added to a jump ends on landing, or the player would skid along the lift.
  local speed = self.vx - (self.wall == 0 and memory.carried_vx or 0)
  local target = intent.x * top_speed
  local slowing = speed * (target - speed) < 0
  dt = dt * corbel.map.surface(self)
  self.vx = bleed(speed, target, tuning.bleed_time, dt)
    or approach(speed, target, slowing and tuning.stop_time or tuning.accel_time, dt)
end

---Steers the player in the air. Speed from a lift lasts until it is steered against, so a jump on
---the spot comes down on the lift.
---@param self corbel.Player
---@param dt number
function momentum.in_air(self, dt)
  local kept = tuning.air_drag > 0 and math.exp(math.log(tuning.air_drag) * dt / clock.TICK) or 0
  local carried = self.wall == 0 and memory.carried_vx or 0
  local own, target = self.vx - carried, intent.x * tuning.run_speed
  local bled = bleed(own, target, tuning.air_bleed_time, dt)
  if bled then
    own = bled
  elseif intent.x == 0 then
    own = math.abs(own * kept) < 1 and 0 or own * kept
  else
    own = approach(own, target, tuning.air_accel_time, dt)
  end
  carried = carried * intent.x < 0 and carried * kept or carried
  self.vx, memory.carried_vx = own + carried, carried
end

---Holding down strengthens gravity and raises `max_fall`. It runs on every tick, so that whatever
---ends the fall also restores the player's own `max_fall`.
---@param self corbel.Player
---@param dt number
function momentum.fall_fast(self, dt)
  local raised = memory.raised_max_fall
  if raised and self.max_fall == raised.to then
    self.max_fall = nil
    if self.max_fall ~= raised.from then
      self.max_fall = raised.from
    end
  end
  memory.raised_max_fall = nil
  if tuning.fast_fall > 1 and self.state == "in_air" and intent.y > 0 and self.vy > 0 then
    local from = self.max_fall
    self.max_fall = math.min(from * tuning.fast_fall, 1e6)
    memory.raised_max_fall = { from = from, to = self.max_fall }
    self.vy = self.vy + self.gravity * (tuning.fast_fall - 1) * dt
  end
end

return momentum
