-- Takes the player from room to room: over an edge, or through a door with a transition.
local public = require "runtime.public"
local edges = require "kit.level.edges"
local editions = require "runtime.editions"
local game = require "runtime.game"
local input = require "runtime.input"
local level = require "kit.level"
local native = require "native"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local transitions = require "kit.level.transitions"
local zones = require "kit.level.zones"
local world_map = require "kit.level.world_map"

---@class kit.Doors: runtime.System
local doors = { game_keys = { transition = "string" } }
local room_methods = {}

-- An iris or a wipe has a shape to follow, so it takes longer.
local FADE_TIME, SHAPED_TIME = 0.25, 0.4
local OVER_THE_HUD = 1000
local OPTIONS = {
  at = "string|table",
  x = "coordinate",
  y = "coordinate",
  fade = "nonnegative",
  transition = "string",
}

-- `darkness` rises to 1 while there is an `arrival`, and then falls.
local passage = state.keep("kit.level.doors", { darkness = 0, fade = FADE_TIME })

---@param name string
---@return string? id
local function find_room(name)
  return room_scripts.find(name) and name or world_map.room_of_level(name)
end

---@param name any
---@return string? complaint
local function transition_fault(name)
  if name ~= nil and not transitions[name] then
    return problems.unknown("transition", name, transitions)
  end
end

function doors.configure(def, place)
  local fault = transition_fault(def.transition)
  if fault then
    place:at("transition"):report(fault)
  end
end

---@param arrival runtime.Arrival
---@param fade? number
---@param transition? string
local function go(arrival, fade, transition)
  if passage.arrival and passage.arrival.insists and not arrival.slot then
    return
  end
  passage.transition = transition or game.def.transition
  passage.fade = fade or (passage.transition or "fade") == "fade" and FADE_TIME or SHAPED_TIME
  passage.arrival = arrival
  edges.expect_room(arrival.room)
  input.borrow("door", true)
end

doors.fade_to = go

---@param id string
---@param options? { at: string?, x: number?, y: number?, fade: number?, transition: string? }
function room_methods:go(id, options)
  native.changing()
  options = options or {}
  schema.expect_options(options, OPTIONS, "go's options")
  if (options.x == nil) ~= (options.y == nil) then
    error("go needs both x and y, or neither")
  end
  local fault = transition_fault(options.transition)
  if fault then
    error(fault)
  end
  local room = find_room(schema.expect(id, "string", "the room")) or error(room_scripts.unknown(id))
  local arrival = { room = room, how = "door", at = options.at, x = options.x, y = options.y }
  go(arrival, options.fade, options.transition)
end

---`to` is a room, or a reference to the object to arrive at.
---@param room runtime.Room
---@param name string
---@param trigger table
---@return table? door
local function read_door(room, name, trigger)
  local place = trigger.place or room.place:at("triggers"):at(name)
  local to, at = trigger.to, trigger.at
  if type(to) == "table" and type(to.id) == "string" then
    to, at = to.level or room.id, to
  end
  local sound = schema.check(place, to, "string", "to")
    and schema.check(place, at, "string|table|nil", "at")
    and schema.check(place, trigger.press, "string|nil", "press")
  local id = sound and (find_room(to) or place:report(room_scripts.unknown(to)))
  if id and trigger.press and not pcall(input.bit, trigger.press) then
    return place:report(problems.unknown("action", trigger.press, input.names()))
  end
  -- Where the game's key is its own, so is a trigger's field of that name.
  local transition = editions.has("game_key", "transition") and trigger.transition or nil
  local fault = transition_fault(transition)
  if fault then
    return place:report(fault)
  end
  return id and { name = name, room = id, at = at, place = place, transition = transition } or nil
end

---@param room runtime.Room
---@return table[]
local function doors_of(room)
  local found = {}
  for name, trigger in pairs(room.triggers) do
    local door = trigger.to ~= nil and read_door(room, name, trigger)
    if door then
      found[#found + 1] = door
    end
  end
  return found
end

function doors.room_layout(room, arrival)
  room.doors = doors_of(room)
  -- A player who arrives inside a door has to step out of it before it works again.
  room.clear_of = not arrival and room.clear_of or {}
  if arrival and arrival.how == "door" then
    arrival.x, arrival.y = arrival.x or room.start.x, arrival.y or room.start.y
  end
  local pending = passage.arrival
  local goes_on = arrival and pending and pending.insists and pending.room ~= room.id
  if arrival and (arrival.slot or not goes_on) then
    passage.arrival = nil
    input.borrow("door", false)
  end
end

function doors.check_room(room)
  for _, door in ipairs(doors_of(room)) do
    if door.at then
      local beyond = rooms.describe(door.room)
      level.describe(beyond)
      zones.arrival_point(beyond, door.at, door.place)
    end
  end
end

---@param room runtime.Room
---@param player corbel.Entity
local function try_doors(room, player)
  local box = native.entity_box(player)
  for _, door in ipairs(room.doors) do
    local zone = room.triggers[door.name]
    local across = box.x < zone.x + zone.w and zone.x < box.x + box.w
    if not across or box.y >= zone.y + zone.h or zone.y >= box.y + box.h then
      room.clear_of[door.name] = true
    elseif
      zone.press and input.pressed(zone.press) or not zone.press and room.clear_of[door.name]
    then
      local arrival = { room = door.room, how = "door", at = door.at, asked_at = door.place }
      return go(arrival, nil, door.transition)
    end
  end
end

---@param real_dt number
local function advance_fade(real_dt)
  local step = passage.fade > 0 and real_dt / passage.fade or 1
  if not passage.arrival then
    passage.darkness = math.max(0, passage.darkness - step)
    return
  end
  passage.darkness = math.min(1, passage.darkness + step + 1e-9)
  if passage.darkness == 1 then
    rooms.request(passage.arrival)
    passage.darkness = passage.fade > 0 and 1 or 0
  end
end

function doors.deliver(_, real_dt)
  local room, player = rooms.current, rooms.player()
  if passage.arrival and not passage.arrival.insists and player and player.state == "dead" then
    passage.arrival = nil
    input.borrow("door", false)
  elseif player and not passage.arrival and real_dt > 0 then
    edges.follow(room, player)
    if room.doors[1] and player.state ~= "dead" and not input.borrowed() then
      try_doors(room, player)
    end
  end
  if passage.arrival or passage.darkness > 0 then
    advance_fade(real_dt)
  end
end

function doors.draw()
  if passage.darkness > 0 then
    corbel.draw.layer("hud", OVER_THE_HUD)
    transitions[passage.transition or "fade"](passage.darkness, passage.arrival ~= nil)
  end
end

public.add("corbel.Room", room_methods)

return doors
