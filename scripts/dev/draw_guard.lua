-- Finds a `draw` that writes to the world. Plain tables cannot refuse a write, so the state is
-- hashed around a function's first call, and then around a sample of its calls.
local native = require "native"
local observe = require "runtime.observe"

local draw_guard = {}

-- The shortest interval is a prime, so that it does not keep step with something that blinks. It
-- grows with the state and with the number of callers, so that all of them together hash about
-- ENTRIES_PER_FRAME entries a frame.
local INTERVAL, ENTRIES_PER_FRAME, TOO_MANY_ENTRIES = 11, 100, 20000

---@type table<string, { draw: function, frames_to_skip: number }>
local turns = {}
local callers = 0

---Calls `body`, and raises if it changed the world.
---@param name string tells apart the callers, each of which is checked in its own turn
---@param blamed function the script's draw function
---@param body function
function draw_guard.call(name, blamed, body, ...)
  local turn = turns[name]
  if turn and turn.draw == blamed and turn.frames_to_skip > 0 then
    turn.frames_to_skip = turn.frames_to_skip - 1
    body(...)
    return
  end
  local before, entries = observe.hash()
  body(...)
  if observe.hash() ~= before then
    local chunk, line = native.defined_at(blamed)
    local message = "%s:%d: draw may not change the world (a field, vars or saved); use update"
    error(message:format(native.chunk_path(chunk), line), 0)
  end
  callers = callers + (turn and 0 or 1)
  local skip = math.max(INTERVAL - 1, 2 * entries * callers // ENTRIES_PER_FRAME)
  turns[name] = { draw = blamed, frames_to_skip = entries > TOO_MANY_ENTRIES and math.huge or skip }
end

return draw_guard
