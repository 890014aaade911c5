-- The player's states in the air: jump, which lasts one tick, and in_air.
local abilities = require "kit.player.abilities"
local controls = require "kit.player.controls"
local effects = require "kit.player.effects"
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local probes = require "kit.player.probes"
local rules = require "kit.player.rules"
local tuning = require("kit.player.tuning").values
local wall_jump = require "kit.player.wall_jump"

local air = {}

local intent = memory.intent

---Touching a wall while rising starts the wall's coyote time too. Otherwise turning away to jump
---would leave the wall too soon.
---@param self corbel.Player
local function note_wall(self)
  local side = self.wall
  if side ~= 0 and probes.wall(self, side) then
    memory.wall_side, memory.wall_coyote_until = side, rules.coyote_deadline()
    memory.wall_lift.x, memory.wall_lift.y = 0, 0
  end
end

---@param self corbel.Player
---@param dt number
local function fly(self, dt)
  note_wall(self)
  motion.steer_in_air(self, dt)
  wall_jump.watch_return(self)
  motion.shape_arc(self, dt)
  effects.fly(self)
end

---@param self corbel.Player
---@return string?
local function jump_off_wall(self)
  if not controls.within(memory.jump_until) then
    return nil
  elseif controls.within(memory.wall_coyote_until) then
    return rules.wall_jump(self, memory.wall_side)
  end
  local facing, reach = self.facing, tuning.wall_jump_reach
  local side = probes.wall(self, facing, reach) and facing
    or probes.wall(self, -facing, reach) and -facing
  memory.wall_lift.x, memory.wall_lift.y = 0, 0
  return side and rules.wall_jump(self, side) or nil
end

---@param self corbel.Player
---@return string?
local function slide(self)
  local pushing = self.vy > 0 and intent.x == self.facing and abilities.has("wall_slide")
  return pushing and probes.wall(self, self.facing) and "wall_slide" or nil
end

---@param self corbel.Player
---@return string?
local function land(self)
  if probes.on_ground(self) then
    rules.refill()
    return probes.headroom(self) and "land" or "crouch_idle"
  end
end

air.in_air = motion.state {
  next = function(self)
    return rules.attack(self)
      or rules.swim(self)
      or land(self)
      or rules.ledge_climb(self)
      or jump_off_wall(self)
      or rules.air_jump(self)
      or rules.wall_grab(self)
      or slide(self)
      or rules.dash()
      or self.vy > -tuning.ladder_speed and rules.ladder(self)
      or nil
  end,
  act = fly,
}

air.jump = motion.state {
  enter = function(self)
    local lift = memory.lift
    effects.jump(self)
    self.vx = self.vx - memory.carried_vx + lift.x
    self.vy = math.min(lift.y, 0) - tuning.jump_speed
    memory.carried_vx, memory.launch_vy = lift.x, self.vy
    memory.may_cut, memory.floats = true, true
  end,
  next = motion.settle,
  act = motion.steer_in_air,
}

return air
