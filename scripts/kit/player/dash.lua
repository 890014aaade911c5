-- The player's dash: an optional moment to aim, and then a straight line in one of eight ways.
local bodies = require "kit.physics.bodies"
local clock = require "runtime.clock"
local controls = require "kit.player.controls"
local effects = require "kit.player.effects"
local feedback = require "kit.combat.feedback"
local input = require "runtime.input"
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local native = require "native"
local probes = require "kit.player.probes"
local rules = require "kit.player.rules"
local tuning = require("kit.player.tuning").values

local AIM_TIME_SCALE = 0.25
-- The share of an upward dash's speed that outlasts it.
local RISE_KEPT = 0.2

local intent = memory.intent

---@param self corbel.Player
---@param dash table
local function aim(self, dash)
  local x, y = intent.x, intent.y
  if y > 0 and probes.on_ground(self) then
    y = 0
  end
  if x ~= 0 or y ~= 0 then
    local length = math.sqrt(x * x + y * y)
    dash.x, dash.y = x / length, y / length
    self.facing = x ~= 0 and x or self.facing
  end
end

---@param self corbel.Player
---@param dash table
local function launch(self, dash)
  clock.set_scale("dash_aim", nil)
  dash.aim_left, dash.left = nil, tuning.dash_time
  dash.image_x, dash.image_y = self.x, self.y
  local nudge = tuning.corner_nudge
  bodies.set(
    self,
    { nudge_side = dash.y == 0 and nudge or 0, nudge_down = dash.x == 0 and nudge or 0 }
  )
  effects.dash(self, dash.x == 0)
  feedback.freeze(tuning.dash_freeze)
end

---Leaves an after-image for each gap crossed, so that they are evenly spaced at any speed.
---@param self corbel.Player
---@param dash table
local function leave_after_images(self, dash)
  local gap = tuning.after_image_gap
  local dx, dy = self.x - dash.image_x, self.y - dash.image_y
  local distance = math.sqrt(dx * dx + dy * dy)
  if distance > 2 * gap + tuning.dash_speed * clock.TICK then -- a teleport
    dash.image_x, dash.image_y = self.x, self.y
    return
  end
  for _ = 1, distance // gap do
    effects.after_image(self, dash.image_x, dash.image_y)
    dash.image_x = dash.image_x + dx / distance * gap
    dash.image_y = dash.image_y + dy / distance * gap
  end
end

---@param self corbel.Player
---@param dt number
local function act(self, dt)
  local dash = memory.dash
  if dash.aim_left then
    aim(self, dash)
    if intent.dash and dash.aim_left > clock.SLACK then
      dash.aim_left = dash.aim_left - clock.real_dt
      clock.set_scale("dash_aim", AIM_TIME_SCALE)
      return effects.aim(self, dash.x, dash.y)
    end
    launch(self, dash)
  end
  leave_after_images(self, dash)
  dash.on_ground = self.grounded and dash.y >= 0
  if dash.on_ground then
    motion.note_lift(self, memory.lift)
  end
  -- The last step is cut short, so the length is the same at any time scale.
  local speed = tuning.dash_speed * (dt > dash.left + clock.SLACK and dash.left / dt or 1)
  self.vx, self.vy, dash.left = dash.x * speed, dash.y * speed, dash.left - dt
end

---@param self corbel.Player
---@return string?
local function finish(self)
  local dash = memory.dash
  local on_ground = probes.on_ground(self)
  -- A scene stops the dash, but does not drop the player into a pit halfway across.
  if input.borrowed() and (on_ground or dash.aim_left) then
    self.vx = 0
    return motion.settle(self)
  elseif dash.aim_left then
    return nil
  elseif dash.on_ground and not on_ground then
    memory.coyote_until = rules.coyote_deadline()
  end
  local footing = on_ground or controls.within(memory.coyote_until)
  if tuning.dash_jump > 0 and footing and dash.y == 0 and rules.jump(self) then
    self.vx = dash.x * tuning.dash_speed * tuning.dash_jump
    rules.refill()
    return "jump"
  end
  local stopped = self.wall ~= 0 or dash.x == 0 and self.vy == 0
  if stopped or dash.left <= clock.SLACK then
    leave_after_images(self, dash)
    -- A player who steers on need not speed up again from rest.
    local runs_on = tuning.accel_time + tuning.air_accel_time > 0 and intent.x * dash.x > 0
    self.vx = runs_on and not stopped and intent.x * tuning.run_speed or 0
    self.vy = self.vy < 0 and self.vy * RISE_KEPT or self.vy
    return motion.settle(self)
  end
end

return motion.state {
  enter = function(self)
    -- Against a wall and with no direction held, a dash goes away from the wall.
    local away = not self.grounded
      and intent.y == 0
      and native.body_blocked(self, self.facing, 0)
      and intent.x == 0
    motion.suspend(self, {})
    self.facing = away and -self.facing or self.facing
    memory.dash = { x = self.facing, y = 0, aim_left = tuning.dash_aim_time }
  end,
  next = finish,
  act = act,
  exit = function(self)
    clock.set_scale("dash_aim", nil)
    memory.dash = nil
    motion.release(self)
  end,
}
