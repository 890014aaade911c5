-- Reading the whole simulation: its hash, and its line in a trace.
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

-- Used again for each hash, so that it need not grow again.
local roots = {}

---@return integer hash
---@return integer entries how many it took
function observe.hash()
  roots[1] = { clock.time, clock.paused, clock.scales, input.summary(), settings.changed }
  roots[2], roots[3], roots[4] = game.self, rooms.current.self, state.kept
  roots[5], roots[6] = state.saved_by_room, timers.pending()
  local records, count = entities.records, 6
  for index = 1, #records do
    local self = records[index].self
    if self then
      count = count + 1
      roots[count] = self
    end
  end
  return native.hash(roots, count)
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
---@return string room
---@return boolean? dead
function observe.footprint()
  local player = rooms.player()
  if player then
    return native.entity_box(player), rooms.current.id, player.state == "dead"
  end
  return nil, rooms.current.id
end

return observe
