-- Helpers that the player's states share: steering, standing up and holding on.
local bodies = require "kit.physics.bodies"
local clock = require "runtime.clock"
local fsm = require "runtime.fsm"
local memory = require "kit.player.memory"
local momentum = require "kit.player.momentum"
local native = require "native"
local owners = require "runtime.owners"
local probes = require "kit.player.probes"
local tuning = require("kit.player.tuning").values

local motion = {}

-- A lift that keeps this share of its speed has not slowed down.
local STEADY = 0.99

local intent = memory.intent

---@class kit.PlayerState
---@field enter? fun(self: corbel.Player)
---@field next fun(self: corbel.Player): string? the state to be in on this tick
---@field act fun(self: corbel.Player, dt: number)
---@field exit? fun(self: corbel.Player)

---Makes a state that acts on the tick in which it is entered, so that no press is a tick late.
---While time is frozen it does not change state, and presses wait in their buffers.
---@param parts kit.PlayerState
---@return table
function motion.state(parts)
  return {
    enter = function(self)
      if parts.enter then
        parts.enter(self)
      end
      parts.act(self, clock.dt)
    end,
    update = function(self, dt)
      if dt > 0 then
        local wanted = parts.next(self)
        if wanted and wanted ~= self.state then
          return wanted
        end
        parts.act(self, dt)
      end
    end,
    exit = parts.exit,
  }
end

---Whether the player has been in the current state for that long.
---@param self corbel.Player
---@param seconds number
---@return boolean
function motion.lasted(self, seconds)
  return fsm.methods.state_time(self) >= seconds
end

---Turns the player to face the direction that is held.
---@param self corbel.Player
function motion.face(self)
  self.facing = intent.x ~= 0 and intent.x or self.facing
end

---@param self corbel.Player
---@param speed number
---@param dt number
function motion.run(self, speed, dt)
  momentum.on_ground(self, speed, dt)
  motion.face(self)
end

---@param self corbel.Player
---@param dt number
function motion.steer_in_air(self, dt)
  momentum.in_air(self, dt)
  motion.face(self)
end

---Cuts a jump that is let go, and floats the top of one that is held.
---@param self corbel.Player
---@param dt number
function motion.shape_arc(self, dt)
  local vy = self.vy
  -- A rise faster than a jump came from something else, so letting go of jump does not cut it.
  memory.may_cut = memory.may_cut and vy < 0 and vy >= memory.launch_vy
  if memory.may_cut and not intent.jump then
    vy, memory.may_cut = vy * tuning.jump_cut, false
  end
  memory.floats = memory.floats and intent.jump
  if memory.floats and math.abs(vy) < tuning.apex_speed then
    vy = vy - self.gravity * (1 - tuning.apex_gravity) * dt
  end
  self.vy, memory.fall_speed = vy, vy
end

---@param self corbel.Player
function motion.crouch(self)
  self.h, memory.crouched = probes.crouch_height(self), true
end

---Stands a crouching player up, if there is room.
---@param self corbel.Player
function motion.stand(self)
  if memory.crouched and probes.headroom(self) then
    self.h, memory.crouched = nil, nil
  end
end

---Ends a jump's lasting effects: the cut on release, the float at the top, and a lift's speed.
function motion.end_jump()
  memory.may_cut, memory.floats, memory.carried_vx = false, false, 0
end

---Switches the player's gravity off until `release`.
---@param self corbel.Player
---@param body corbel.Body
function motion.suspend(self, body)
  local own = self.gravity
  memory.own_gravity = own ~= owners.of(self).def.gravity and own or nil
  self.gravity, self.vx, self.vy = 0, 0, 0
  owners.of(self).suspended = true
  memory.coyote_until, memory.fall_speed = -1, 0
  motion.end_jump()
  bodies.set(self, body)
end

---@param self corbel.Player
function motion.release(self)
  -- A script may have set the gravity meanwhile.
  if self.gravity == 0 then
    self.gravity = memory.own_gravity
  end
  memory.own_gravity = nil
  owners.of(self).suspended = nil
  -- Cleared rather than set, so that the kind's settings apply again.
  local own = owners.of(self).body or {}
  own.holding, own.nudge_up, own.nudge_side, own.nudge_down = nil, nil, nil, nil
  bodies.set(self, {})
end

---When a lift slows or stops, its former velocity is kept for `lift_grace`.
---@param self corbel.Player
---@param lift { x: number, y: number, kept_until: number? } gets the carrying solid's velocity
function motion.note_lift(self, lift)
  local x, y = native.body_lift_speed(self)
  local _, conveyor = corbel.map.surface(self)
  x = x + conveyor
  local slowed = x * x + y * y < STEADY * (lift.x * lift.x + lift.y * lift.y)
  if not (slowed and clock.time <= (lift.kept_until or -1)) then
    lift.x, lift.y = x, y
    lift.kept_until = tuning.lift_grace > 0 and clock.time + tuning.lift_grace or nil
  end
end

---The state to be in when a move is over.
---@param self corbel.Player
---@return string
function motion.settle(self)
  if not probes.on_ground(self) then
    return "in_air"
  end
  return probes.headroom(self) and "idle" or "crouch_idle"
end

return motion
