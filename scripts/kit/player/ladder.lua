-- The player's ladder state.
local clock = require "runtime.clock"
local effects = require "kit.player.effects"
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local native = require "native"
local probes = require "kit.player.probes"
local rules = require "kit.player.rules"
local tuning = require("kit.player.tuning").values

local REGRAB_DELAY = 0.2

local intent = memory.intent

---How many columns of ladder lie on that side of the player's middle, counting up to `limit`.
---@param self corbel.Player
---@param side integer
---@param limit integer
---@return integer
local function rungs_beside(self, side, limit)
  local column, count = { y = self.y - self.h, w = 1, h = self.h + 1 }, 0
  for step = 0, limit - 1 do
    column.x = side > 0 and self.x + step or self.x - step - 1
    count = count + (corbel.physics.terrain(column, "ladder") and 1 or 0)
  end
  return count
end

---Eases the player to the middle of the ladder, to fit through a hole as wide as the ladder.
---@param self corbel.Player
local function centre(self)
  local lean = rungs_beside(self, 1, self.w) - rungs_beside(self, -1, self.w)
  local step = math.min(math.abs(lean) // 2, math.ceil(tuning.scale))
  memory.centred = step == 0 or not native.body_move(self, lean < 0 and -step or step, 0)
end

---@param self corbel.Player
---@return string?
local function get_off(self)
  if not probes.ladder(self) and not (intent.y > 0 and probes.ladder_below(self)) then
    -- The last step may have overshot the top.
    local overshoot = self.vy < 0 and math.ceil(-self.vy * clock.dt) or 0
    self.vy = 0
    native.body_move(self, 0, overshoot)
    memory.coyote_until = rules.coyote_deadline()
    return motion.settle(self)
  end
  local at_foot = intent.y >= 0 and self.grounded and not probes.ladder_below(self)
  return at_foot and motion.settle(self) or nil
end

return motion.state {
  enter = function(self)
    motion.suspend(self, {})
    memory.centred, memory.lift.x, memory.lift.y = false, 0, 0
  end,
  next = function(self)
    rules.refill()
    local leaving = rules.jump(self) or rules.dash()
    if leaving then
      memory.no_hold_until = clock.time + REGRAB_DELAY
    end
    return leaving or get_off(self)
  end,
  act = function(self)
    self.vx = intent.x * (intent.y == 0 and tuning.ladder_speed or 0)
    motion.face(self)
    if intent.y == 0 then
      memory.centred = false
    elseif not memory.centred then
      centre(self)
    end
    if intent.y > 0 and probes.ladder_below(self) then
      native.body_drop_through(self)
    end
    self.vy = intent.y * tuning.ladder_speed
    effects.climb_ladder(self)
  end,
  exit = motion.release,
}
