-- The player's jump off a wall, which cannot be steered at first.
local clock = require "runtime.clock"
local controls = require "kit.player.controls"
local effects = require "kit.player.effects"
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local probes = require "kit.player.probes"
local rules = require "kit.player.rules"
local tuning = require("kit.player.tuning").values

local wall_jump = {}

-- The x and y of a unit vector that is twice as long on one axis as on the other.
local SHORT, LONG = 1 / math.sqrt(5), 2 / math.sqrt(5)

---With a `wall_return_time`, steering back to the wall within it ends the rise.
---@param self corbel.Player
function wall_jump.watch_return(self)
  local last = memory.last_wall
  if last and not last.returned and memory.intent.x == last.side then
    last.returned = controls.within(last.deadline)
    self.vy = last.returned and math.max(self.vy, 0) or self.vy
  end
end

---@param self corbel.Player
local function push_off(self)
  local side, lift = memory.wall_side, memory.wall_lift
  local out, up = tuning.wall_jump_speed * SHORT, tuning.wall_jump_speed * LONG
  if memory.hop then
    out, up = tuning.wall_hop_speed * LONG, tuning.wall_hop_speed * SHORT
  end
  self.facing, self.vx, self.vy = -side, lift.x - side * out, math.min(lift.y, 0) - up
  memory.may_cut, memory.floats, memory.carried_vx = false, true, lift.x
  local deadline = clock.time + tuning.wall_return_time
  memory.last_wall = tuning.wall_return_time > 0
      and { side = side, x = self.x, y = self.y, deadline = deadline }
    or nil
  effects.wall_jump(self)
end

wall_jump.state = motion.state {
  enter = push_off,
  next = function(self)
    local stopped = self.wall ~= 0 or probes.on_ground(self)
    local interrupted = rules.wants_dash() or rules.wants_attack(self)
    if stopped or interrupted or motion.lasted(self, tuning.wall_jump_time) then
      return motion.settle(self)
    end
  end,
  act = function(self)
    memory.fall_speed = self.vy
  end,
}

return wall_jump
