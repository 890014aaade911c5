-- The lights that stand in a room: `lights` in its script, and its map's objects of class light.
-- Those of the neighbouring rooms are placed too, so that they shine across the join.
local editions = require "runtime.editions"
local native = require "native"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local tables = require "runtime.tables"
local zones = require "kit.level.zones"

---@class kit.RoomLights: runtime.System
local lights = { room_keys = { lights = "table" } }

---A light as its file gives it. A map object's is in the middle of x, y, w and h.
---@class kit.LightZone
---@field x number
---@field y number
---@field w? number
---@field h? number
---@field radius? number a script's
---@field fits? boolean it is an ellipse, whose size gives the radius
---@field options table
---@field place runtime.Place
---@field source? table

-- An object's other properties are the game's own.
local PROPERTIES = {}
for key in ("radius color intensity angle spread shadows bands flicker"):gmatch("%S+") do
  PROPERTIES[key] = true
end

---@param object table
---@return kit.LightZone
local function from_object(object)
  local options = {}
  for key, value in pairs(object.properties) do
    key = key:lower()
    if PROPERTIES[key] and value ~= "" and value ~= native.null then
      options[key] = key == "color" and value or zones.typed(key, value)
    end
  end
  local zone = { x = object.x, y = object.y, w = object.w, h = object.h, options = options }
  zone.place, zone.source = zones.place_of(object), object.source
  zone.fits = object.shape == "ellipse" and options.radius == nil and object.w + object.h > 0
  return zone
end

---@param def table a room's script
---@param place runtime.Place
---@param level? integer
---@return table<string, kit.LightZone>
local function declared(def, place, level)
  local found = {}
  for name, entry in pairs(def.lights or {}) do
    local at = place:at("lights"):at(name)
    local is_table = schema.check(at, entry, "table", "a light")
    if
      is_table
      and schema.check(at, entry.x, "coordinate", "a light's x")
      and schema.check(at, entry.y, "coordinate", "a light's y")
    then
      local options = state.copy(entry)
      found[tostring(name)] =
        { x = entry.x, y = entry.y, radius = entry.radius, options = options, place = at }
    end
  end
  for index, object in ipairs(level and native.level_objects(level, true, "light") or {}) do
    found[("%s#%s"):format(object.name or "light", object.id or index)] = from_object(object)
  end
  return found
end

---@param zone kit.LightZone
---@return corbel.Light
function lights.options_of(zone)
  local w, h = zone.w or 0, zone.h or 0
  local options = tables.merge(zone.options, { x = zone.x + w / 2, y = zone.y + h / 2 })
  options.radius = zone.fits and math.max(w, h) / 2 or zone.radius or options.radius
  return options
end

---@param room runtime.Room
function lights.room_layout(room)
  room.lights, room.map_ambient = {}, nil
  if not editions.has("map_class", "light") then
    return
  end
  room.lights = declared(room.def, room.place, room.level)
  local fault = room.level and native.lights_layer_fault(room.level)
  if fault then
    problems.report(fault)
  end
  for key, color in pairs(room.level and native.level_properties(room.level) or {}) do
    if key:lower() == "ambient" and color ~= "" and color ~= native.null then
      local fits = problems.try(
        room.place:at("map"),
        native.color_channels,
        color,
        "the map's property ambient"
      )
      room.map_ambient = fits and color or nil
    end
  end
end

---@param found table<string, kit.LightZone>
---@param x number where their room's (0, 0) lies
---@param y number
local function place_all(found, x, y)
  for _, zone in pairs(found) do
    problems.try(zone.place, native.light_fix, lights.options_of(zone), x, y)
  end
end

---@param room runtime.Room
function lights.room_populate(room)
  native.light_fix()
  if not editions.has("map_class", "light") then
    return
  end
  place_all(room.lights, 0, 0)
  for _, neighbour in ipairs(room.neighbours) do
    local def, place = room_scripts.find(neighbour.room)
    place_all(declared(def or {}, place, neighbour.id), neighbour.x, neighbour.y)
  end
end

function lights.reloaded()
  lights.room_populate(rooms.current)
end

---@param room runtime.Room
function lights.check_room(room)
  lights.room_layout(room)
  for _, zone in pairs(room.lights) do
    problems.try(zone.place, native.light_check, lights.options_of(zone))
  end
end

return lights
