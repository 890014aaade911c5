-- Gives each room its level: what it collides with, where it starts and which rooms lie around it.
local public = require "runtime.public"
local edges = require "kit.level.edges"
local editions = require "runtime.editions"
local game = require "runtime.game"
local methods = require "kit.level.methods"
local native = require "native"
local problems = require "runtime.problems"
local rooms = require "runtime.rooms"
local sources = require "kit.level.sources"
local zones = require "kit.level.zones"
local world_map = require "kit.level.world_map"

---@class kit.LevelSystem: runtime.System
local level = {
  game_keys = { world = "string" },
  room_keys = {
    map = "string",
    level = "string",
    tiles = "string",
    solid = "string|table",
    position = "point",
  },
  find_room = world_map.find_room,
  room_ids = world_map.add_room_ids,
}

---Fills in what follows from the room's own level.
---@param room runtime.Room
function level.describe(room)
  local source = world_map.source_of(room.id, room.def, room.place)
  local loaded = source and sources.load(source)
  room.level = loaded and loaded.id
  room.tile_size = loaded and loaded.tile_size or 16
  room.tile_width = loaded and loaded.tile_width or 16
  room.bounds = loaded and loaded.bounds or { x = 0, y = 0, w = game.width, h = game.height }
  room.start = loaded and loaded.start
    or { x = math.floor(game.width / 2), y = math.floor(game.height / 2) }
  room.map_objects = loaded and native.level_objects(loaded.id, true) or {}
  zones.add_from_map(room)
  -- A bare map has no game.lua to declare its sorting layers in.
  local fault = loaded and not native.launch().map and native.level_sorting_fault(loaded.id)
  if fault then
    problems.report(fault)
  end
  if loaded and loaded.surface_fault and editions.has("tile_property", "friction") then
    problems.report(loaded.surface_fault)
  end
end

---@param def table
---@param place runtime.Place
function level.configure(def, place)
  if def.world then
    world_map.open_world(def.world, place:at("world"))
  end
end

---@param room runtime.Room
---@param arrival? runtime.Arrival
function level.room_layout(room, arrival)
  level.describe(room)
  if arrival and arrival.shift then
    native.level_shift(arrival.shift.x, arrival.shift.y)
  elseif arrival and arrival.at then
    arrival.x, arrival.y = zones.arrival_point(room, arrival.at, arrival.asked_at)
  end
  edges.join(room)
end

level.check_room = level.describe

function level.begin_tick()
  edges.load_ahead(rooms.current)
end

public.add("corbel.Room", methods)

return level
