-- Takes a lift along when the player crosses into the next room on it, or in a jump above it.
-- A lift is any entity with the `trip` of kit/kinds/lift.lua, so a game's copy of that file counts.
local editions = require "runtime.editions"
local entities = require "runtime.entities"
local rooms = require "runtime.rooms"

---@type runtime.System
local ferries = {}

-- How far below the player's feet a lift may be, as a multiple of the player's height.
local REACH = 3

---@param record runtime.Entity
---@return table? trip
local function trip_of(record)
  local trip = record.self and rawget(record.self, "trip")
  return type(trip) == "table" and type(trip.start) == "table" and trip.resting and trip or nil
end

---@param lift corbel.Entity
---@param player corbel.Entity
---@return boolean
local function is_with(lift, player)
  return math.abs(lift.x - player.x) <= (lift.w + player.w) / 2 + 1
    and lift.y > player.y - player.h
    and lift.y - lift.h <= player.y + REACH * player.h
end

---@param lift corbel.Entity
---@param shift { x: number, y: number }
local function shift_path(lift, shift)
  local function shifted(point)
    return { x = point.x + shift.x, y = point.y + shift.y }
  end
  local trip = lift.trip
  trip.start, trip.x, trip.y = shifted(trip.start), trip.x + shift.x, trip.y + shift.y
  if lift.points then
    local points = {} -- a new list, since the old one may be its kind's
    for index, point in ipairs(lift.points) do
      points[index] = shifted(point)
    end
    lift.points = points
  end
end

function ferries.room_leaving(room, arrival)
  local player = editions.rules.lifts_cross_rooms and arrival.how == "edge" and rooms.player()
  for _, record in ipairs(entities.records) do
    if player and trip_of(record) and is_with(record.self, player) then
      record.ferried, record.persistent = true, true
      record.home_room = record.home_room or room.id
    elseif record.ferried then
      record.ferried, record.persistent = nil, nil
    end
  end
end

function ferries.room_layout(_, arrival)
  for _, record in ipairs(arrival and arrival.shift and entities.records or {}) do
    if record.ferried and trip_of(record) then
      shift_path(record.self, arrival.shift)
    end
  end
end

---@param ferry runtime.Entity
---@return corbel.Entity? twin the same lift, which its own room has just spawned again
local function find_twin(ferry)
  local start = ferry.self.trip.start
  for _, record in ipairs(entities.records) do
    local trip = not record.ferried and record.kind == ferry.kind and trip_of(record)
    if trip and trip.start.x == start.x and trip.start.y == start.y then
      return record.self
    end
  end
end

---When a lift returns to its own room, that room has spawned it again. The new entity takes over
---the trip, since the room's script may hold a reference to it.
function ferries.room_entered(room)
  for _, record in ipairs(entities.records) do
    local twin = record.home_room == room.id and trip_of(record) and find_twin(record)
    if twin then
      local lift = record.self
      twin:teleport(lift.x, lift.y)
      twin.trip, twin.running = lift.trip, lift.running
      entities.remove(record)
    end
  end
end

return ferries
