-- The player's states on the ground: idle, move, land, crouch_idle and crouch_move.
local abilities = require "kit.player.abilities"
local controls = require "kit.player.controls"
local effects = require "kit.player.effects"
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local native = require "native"
local probes = require "kit.player.probes"
local rules = require "kit.player.rules"
local tuning = require("kit.player.tuning").values

local ground = {}

local LAND_TIME = 0.15

local intent = memory.intent

---@param self corbel.Player
---@return string?
local function drop_through(self)
  local wanted = intent.y > 0 and controls.within(memory.jump_until)
  if wanted and abilities.has("drop_through") and native.body_drop_through(self) then
    memory.jump_until = -1
    return "in_air"
  end
end

---@param self corbel.Player
---@return string?
local function fall(self)
  if not probes.on_ground(self) then
    -- Being thrown upward, as by a spring, uses up the ground jump.
    memory.coyote_until = self.vy >= 0 and rules.coyote_deadline() or -1
    return "in_air"
  end
end

---@param self corbel.Player
---@return string?
local function grab(self)
  local standing = intent.grab and intent.x ~= -self.facing and probes.headroom(self)
  return standing and probes.wall_at_head(self, self.facing) and rules.wall_grab(self) or nil
end

---@param self corbel.Player
---@return string
local function stance(self)
  if intent.y > 0 and abilities.has("crouch") or not probes.headroom(self) then
    return intent.x == 0 and "crouch_idle" or "crouch_move"
  elseif intent.x ~= 0 then
    return "move"
  end
  return self.state == "land" and not motion.lasted(self, LAND_TIME) and "land" or "idle"
end

---@param self corbel.Player
---@return string
local function choose(self)
  rules.refill()
  motion.end_jump()
  if self.grounded then
    motion.note_lift(self, memory.lift)
  end
  return rules.attack(self)
    or rules.swim(self)
    or drop_through(self)
    or self.vy >= 0 and rules.jump(self)
    or fall(self)
    or grab(self)
    or rules.dash()
    or rules.ladder(self)
    or stance(self)
end

---@param self corbel.Player
---@param dt number
local function run(self, dt)
  motion.run(self, tuning.run_speed, dt)
end

---@param self corbel.Player
---@param dt number
local function crawl(self, dt)
  motion.crouch(self)
  motion.run(self, tuning.crouch_speed, dt)
end

ground.idle = motion.state { next = choose, act = run }

ground.move = motion.state {
  next = choose,
  act = function(self, dt)
    run(self, dt)
    effects.footsteps(self, dt)
  end,
}

ground.land = motion.state {
  enter = function(self)
    effects.land(self, memory.fall_speed)
    memory.fall_speed = 0
  end,
  next = choose,
  act = run,
}

ground.crouch_idle = motion.state { next = choose, act = crawl, exit = motion.stand }
ground.crouch_move = ground.crouch_idle

return ground
