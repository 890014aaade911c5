-- Reading the whole simulation: its hash, its line in a trace, and the guard on `draw`.
local clock = require "runtime.clock"
local entities = require "runtime.entities"
local game = require "runtime.game"
local input = require "runtime.input"
local native = require "native"
local rooms = require "runtime.rooms"
local settings = require "runtime.settings"
local state = require "runtime.state"
local systems = require "runtime.systems"
local timers = require "runtime.timers"

local observe = {}

---@return integer hash
---@return integer entries how many it took
function observe.hash()
  local roots = {
    { clock.time, clock.paused, clock.scales, input.summary(), settings.changed },
    game.self,
    rooms.current.self,
    state.kept,
    state.saved_by_room,
    timers.pending(),
  }
  for _, record in ipairs(entities.records) do
    roots[#roots + 1] = record.self or nil
  end
  return native.hash(roots)
end

---What a trace says of the player and the camera.
---@return table
function observe.summary()
  local line = {}
  local player = rooms.player()
  if player then
    line.player = {}
    for key in ("x y vx vy w h state grounded hp facing wall"):gmatch("%S+") do
      line.player[key] = player[key]
    end
  else
    line.player = native.null
  end
  systems.run("trace", line)
  return line
end

---@return string
function observe.trace_line()
  local head = ('{"tick":%d,"room":%s,"hash":"%016x",'):format(
    corbel.tick(),
    native.to_json(rooms.current.id),
    (observe.hash())
  )
  return head .. native.to_json(observe.summary()):sub(2)
end

---@return table? box the player's, if there is a player
---@return string? room
function observe.footprint()
  local player = rooms.player()
  if player then
    return native.entity_box(player), rooms.current.id
  end
end

-- Plain tables cannot refuse a write, so the state is hashed around `draw`: on every frame while
-- that is cheap, and less often as the state grows.
local ENTRIES_PER_FRAME, TOO_MANY_ENTRIES = 500, 20000
---@type table<string, number>
local frames_to_skip = {}

---Calls `body`, and raises if it changed the world.
---@param name string tells apart the callers, each of which is checked in its own turn
---@param blamed function the script's draw function
---@param body function
function observe.guard_draw(name, blamed, body, ...)
  local skip = frames_to_skip[name] or 0
  if skip > 0 then
    frames_to_skip[name] = skip - 1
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
  frames_to_skip[name] = entries > TOO_MANY_ENTRIES and math.huge or entries // ENTRIES_PER_FRAME
end

return observe
