-- Turns this tick's input into the player's intent, and remembers presses that came early.
local clock = require "runtime.clock"
local input = require "runtime.input"
local memory = require "kit.player.memory"
local native = require "native"
local tuning = require("kit.player.tuning").values

local controls = {}

-- Just enough to outlast the states that take one tick.
local DASH_BUFFER = 0.05

local intent = memory.intent

---Whether a deadline has yet to pass.
---@param deadline number
---@return boolean
function controls.within(deadline)
  return clock.time <= deadline + clock.SLACK
end

function controls.forget_presses()
  memory.jump_until, memory.dash_until, memory.attack_until = -1, -1, -1
end

---For cutscenes: while the input is borrowed, he walks to `x` and stops on it. Nil ends the walk.
---@param x? number
---@param speed? number
function controls.walk(x, speed)
  memory.walk = x and { x = math.floor(x + 0.5), speed = speed } or nil
end

---@param self corbel.Player
---@param dt number
local function follow_walk(self, dt)
  local walk = memory.walk
  if walk and walk.x ~= self.x and dt > 0 then
    local left = walk.x - native.exact_position(self)
    intent.x = left < 0 and -1 or 1
    memory.speed_limit = math.min(walk.speed or tuning.run_speed, math.abs(left) / dt)
  end
end

local function note_presses()
  local now = clock.time
  if input.pressed("jump") then
    memory.jump_until = now + tuning.jump_buffer
  end
  if input.pressed("dash") then
    memory.dash_until = now + DASH_BUFFER
  end
  local slot = input.pressed("attack") and 1 or input.pressed("attack2") and 2
  if slot then
    memory.attack_until, memory.attack_slot = now + tuning.attack_buffer, slot
  end
end

---@param self corbel.Player
---@param dt number
function controls.read(self, dt)
  memory.speed_limit = nil
  if input.borrowed() then
    intent.x, intent.y, intent.jump, intent.dash, intent.grab = 0, 0, false, false, false
    controls.forget_presses()
    return follow_walk(self, dt)
  end
  memory.walk = nil
  intent.x, intent.y = input.axis("left", "right"), input.axis("up", "down")
  intent.jump, intent.dash, intent.grab = input.held("jump"), input.held("dash"), input.held("grab")
  note_presses()
end

return controls
