-- The player's ledge_climb state: a hang, and then a climb. The climb is made of ordinary moves, so
-- it cannot end inside anything, and a lift carries the player throughout.
local audio = require "runtime.audio"
local clock = require "runtime.clock"
local looks = require "runtime.looks"
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local native = require "native"
local probes = require "kit.player.probes"
local rules = require "kit.player.rules"
local tuning = require("kit.player.tuning").values

-- The share of the climb that goes up; the rest goes forward.
local RISING = 0.65
local REGRAB_DELAY = 0.25

local intent = memory.intent

---@param self corbel.Player
---@return boolean
local function wants_up(self)
  return intent.y < 0 or intent.x == self.facing
end

---@param self corbel.Player
---@param height integer
local function start_climb(self, height)
  local blocked = native.body_blocked
  if blocked(self, 0, -height) or blocked(self, self.facing * self.w, -height) then
    motion.crouch(self)
  end
  memory.climb = { height = height, time = 0, up = 0, forward = 0 }
  looks.show(self, "ledge_climb")
end

---@param self corbel.Player
---@param dt number
local function climb(self, dt)
  local done = memory.climb
  done.time = done.time + dt
  local share = math.min(1, (done.time + clock.SLACK) / tuning.ledge_climb_time)
  local up = math.floor(done.height * math.min(1, share / RISING))
  local forward = share >= RISING and math.floor(1 + (self.w - 1) * (share - RISING) / (1 - RISING))
    or 0
  native.body_move(self, 0, done.up - up)
  native.body_move(self, self.facing * (forward - done.forward), 0)
  done.up, done.forward, done.finished = up, forward, share == 1
end

---@param self corbel.Player
---@return string?
local function hang(self)
  motion.note_lift(self, memory.wall_lift)
  if intent.y > 0 or not probes.ledge(self) then
    memory.no_hold_until = clock.time + REGRAB_DELAY
    return motion.settle(self)
  end
  return rules.wall_jump(self, self.facing)
end

---A script may move the player, or take the ledge away, halfway up.
---@param self corbel.Entity
---@return boolean
local function ledge_gone(self)
  local w, top = self.w, self.y - (memory.climb.height - memory.climb.up)
  return not corbel.physics.terrain { x = self.x - w - 1, y = top, w = 2 * w + 2, h = 2 }
end

return motion.state {
  enter = function(self)
    motion.suspend(self, { holding = self.facing, nudge_up = 0 })
    memory.last_wall = nil
    local height = probes.ledge(self)
    if height and not wants_up(self) then
      native.body_move(self, 0, probes.hand_height(self) - height)
      looks.show(self, "ledge_hang")
    end
    audio.play_kit("step")
  end,
  next = function(self)
    if memory.climb then
      return (memory.climb.finished or ledge_gone(self)) and motion.settle(self) or nil
    end
    return self.grounded and motion.settle(self) or hang(self)
  end,
  act = function(self, dt)
    self.vx, self.vy = 0, 0
    local height = not memory.climb and wants_up(self) and probes.ledge(self)
    if height then
      start_climb(self, height)
    end
    if memory.climb then
      climb(self, dt)
    end
  end,
  exit = function(self)
    memory.climb = nil
    motion.release(self)
    motion.stand(self)
  end,
}
