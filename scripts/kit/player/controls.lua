-- Turns this tick's input into the player's intent, and remembers presses that came early.
local clock = require "runtime.clock"
local input = require "runtime.input"
local memory = require "kit.player.memory"
local tuning = require("kit.player.tuning").values

local controls = {}

-- A press of dash is remembered just long enough to outlast the states that take one tick.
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

local BUFFERS = { jump = "jump_until", dash = "dash_until" }
local ATTACKS = { "attack", "attack2" }

function input.buffers.player(action)
  if BUFFERS[action] then
    memory[BUFFERS[action]] = -1
  elseif action == ATTACKS[memory.attack_slot] then
    memory.attack_until = -1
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

---Stops a buffer from running down on this tick.
---@param key string
local function keep(key)
  if memory[key] >= 0 and controls.within(memory[key] + clock.dt) then
    memory[key] = memory[key] + clock.dt
  end
end

---Keeps a press in its buffer while a dash, a dash's cooldown or the end of a swing blocks it.
---@param state string|false
local function keep_presses(state)
  local busy = state == "dash" or state == "attack" and memory.swing_keeps_presses
  if busy then
    keep("jump_until")
  end
  if busy or clock.time < memory.dash_ready_at then
    keep("dash_until")
  end
  if state == "dash" then
    keep("attack_until")
  end
end

---@param state string|false the player's
function controls.read(state)
  if input.borrowed() then
    intent.x, intent.y, intent.jump, intent.dash, intent.grab = 0, 0, false, false, false
    return controls.forget_presses()
  end
  intent.x, intent.y = input.axis("left", "right"), input.axis("up", "down")
  intent.jump, intent.dash, intent.grab = input.held("jump"), input.held("dash"), input.held("grab")
  if tuning.keep_presses then
    keep_presses(state)
  end
  note_presses()
end

return controls
