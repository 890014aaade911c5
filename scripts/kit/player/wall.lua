-- The player's states on a wall: wall_slide, wall_grab and wall_climb.
local abilities = require "kit.player.abilities"
local clock = require "runtime.clock"
local effects = require "kit.player.effects"
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local probes = require "kit.player.probes"
local rules = require "kit.player.rules"
local tuning = require("kit.player.tuning").values

local wall = {}

-- Climbing uses stamina this many times faster than holding still.
local CLIMB_EFFORT = 2
-- The player flashes once no more than this share of the wall stamina is left.
local WARNING_SHARE = 0.3

local intent = memory.intent

local gripping = rules.grips

---@param self corbel.Player
---@param effort number seconds of `wall_stamina`
local function tire(self, effort)
  if tuning.wall_stamina > 0 then
    memory.stamina_used = (memory.stamina_used or 0) + effort
    if memory.stamina_used > (1 - WARNING_SHARE) * tuning.wall_stamina then
      effects.strain(self, clock.dt)
    end
  end
end

---A player who pushes away stays on the wall for a moment, since a jump probably follows.
---@param self corbel.Player
---@return boolean
local function clinging(self)
  if intent.x ~= -self.facing then
    memory.turned_at = nil
    return intent.x ~= 0
  end
  memory.turned_at = memory.turned_at or clock.time
  return clock.time - memory.turned_at + clock.SLACK < tuning.turn_time
end

---@param self corbel.Player
---@return string?
local function let_go(self)
  local held = gripping() or clinging(self) and abilities.has("wall_slide")
  local touching = probes.wall(self, self.facing)
  if probes.on_ground(self) and not (gripping() and touching) then
    return motion.settle(self)
  elseif not (held and touching) then
    memory.wall_side, memory.wall_coyote_until = self.facing, rules.coyote_deadline()
    return "in_air"
  end
end

---@param self corbel.Player
---@return string
local function choose(self)
  motion.note_lift(self, memory.wall_lift)
  if self.grounded then
    rules.refill()
  end
  local leaving = rules.wall_jump(self, self.facing)
    or rules.swim(self)
    or let_go(self)
    or rules.ledge_climb(self)
    or rules.dash()
  if leaving then
    return leaving
  elseif not gripping() or intent.y > 0 and not self.grounded then
    return "wall_slide"
  end
  -- A player who cannot climb over the top stops there, rather than slipping off and catching on
  -- again.
  local more = abilities.has("ledge_climb") or probes.wall_at_head(self, self.facing)
  return intent.y < 0 and more and "wall_climb" or "wall_grab"
end

---@param act fun(self: corbel.Player, dt: number)
---@return table
local function on_wall(act)
  return motion.state {
    enter = function(self)
      memory.turned_at = nil
      motion.suspend(self, { holding = self.facing, nudge_up = 0 })
    end,
    next = choose,
    act = act,
    exit = motion.release,
  }
end

wall.wall_slide = on_wall(function(self, dt)
  self.vx, self.vy = 0, tuning.wall_slide_speed
  effects.scrape(self, dt)
end)

wall.wall_grab = on_wall(function(self, dt)
  self.vx, self.vy = 0, 0
  tire(self, dt)
end)

wall.wall_climb = on_wall(function(self, dt)
  tire(self, CLIMB_EFFORT * dt)
  self.vx, self.vy, memory.last_wall = 0, -tuning.wall_climb_speed, nil
end)

return wall
