-- Turns a map's objects of class area, trigger and camera into the room's own.
local editions = require "runtime.editions"
local native = require "native"
local problems = require "runtime.problems"
local tables = require "runtime.tables"

local zones = {}

local LISTS = { area = "areas", trigger = "triggers", camera = "cameras" }
local NAMES = { area = true, blend = true, follow = true, to = true, at = true, press = true }

---Where to report an object's faults. A map that is played by itself may belong to another game or
---engine, so there they are only warnings.
---@param object table
---@return runtime.Place
function zones.place_of(object)
  local place = problems.fixed_place(("%s:%d"):format(object.source.file, object.source.line))
  if native.launch().map then
    rawset(place, "report", place.warn)
    rawset(place, "at", function()
      return place
    end)
  end
  return place
end

---@param object corbel.MapObject
---@return integer x of the middle of its bottom edge
---@return integer y
function zones.feet_of(object)
  return math.floor(object.x + object.w / 2 + 0.5), math.floor(object.y + object.h + 0.5)
end

---@param list table<string, table>
---@param name string
---@return string? key that spells `name`, in any letter case
local function key_like(list, name)
  if list[name] then
    return name
  end
  for key in pairs(list) do
    if type(key) == "string" and key:lower() == name:lower() then
      return key
    end
  end
end

---Tiled's properties are text unless their type is set.
---@param key string
---@param value any
---@return any
local function typed(key, value)
  if type(value) ~= "string" or NAMES[key] then
    return value
  elseif value == "true" or value == "false" then
    return value == "true"
  end
  return tonumber(value) or value
end

zones.typed = typed

---@param class string
---@param object table
---@return table
local function zone_from(class, object)
  local zone = { x = object.x, y = object.y, w = object.w, h = object.h }
  local is_line = object.shape == "polyline" and editions.has("camera_key", "rail")
  if class == "camera" and is_line then
    zone = { rail = object.points }
  elseif class == "camera" then
    zone = { x = object.x + object.w / 2, y = object.y + object.h / 2 }
  elseif class == "area" and object.shape == "polygon" then
    zone = { points = object.points }
  end
  for key, value in pairs(object.properties) do
    -- Editors give every field of a class a value, so an empty one means that it is not set.
    if value ~= "" then
      zone[key:lower()] = typed(key:lower(), value)
    end
  end
  if class == "camera" and zone.follow then
    zone.x, zone.y = nil, nil
  end
  zone.name = nil
  zone.place, zone.source = zones.place_of(object), object.source
  return zone
end

---A script's entry adds to the object of its name; one with its own rectangle replaces it.
---@param zone table
---@param entry table
---@return table
local function merge(zone, entry)
  if entry.x or entry.points or entry.rail and zone.rail then
    for _, key in ipairs { "x", "y", "w", "h", "points", "place", "source" } do
      zone[key] = nil
    end
  end
  return tables.assign(zone, entry)
end

---@param room runtime.Room
---@param name_by_id table<string, string>
local function resolve_references(room, name_by_id)
  for _, list in ipairs { room.triggers, room.cameras } do
    for _, zone in pairs(list) do
      local area, follow = zone.area, zone.follow
      if zone.source and type(follow) == "table" and follow.id then
        zone.follow = (zones.find(room, follow) or {}).name or "player"
      end
      if type(area) == "table" and area.id then
        zone.area = name_by_id[area.id]
          or (zone.place or room.place):report("`area` refers to an object that is not an area")
      elseif type(area) == "string" then
        zone.area = key_like(room.areas, area) or area
      end
    end
  end
end

---An entry with no shape takes that of the object of its name, whatever that object's class.
---@param room runtime.Room
---@param class "area"|"trigger"
local function add_from_other_classes(room, class)
  local list = room[LISTS[class]]
  for name, entry in pairs(list) do
    local shapeless = type(name) == "string" and not (entry.x or entry.points)
    local object = shapeless and room.level and native.level_object(room.level, name, false, true)
    if object then
      -- Another class's properties are meant for something else.
      object.properties = (object.class or "") == "" and object.properties or {}
      list[name] = merge(zone_from(class, object), entry)
    end
  end
end

---@param room runtime.Room
function zones.add_from_map(room)
  local name_by_id, taken = {}, { area = {}, trigger = {}, camera = {} }
  for _, object in ipairs(room.map_objects) do
    local class = object.class:lower()
    if LISTS[class] then
      local list, scripted = room[LISTS[class]], room.def[LISTS[class]] or {}
      local given = object.name or class
      local key = key_like(scripted, given)
      local name = key or given
      -- Objects may share a name, or have none; each still gets the script's entry.
      if taken[class][name] or not object.name then
        name = ("%s#%s"):format(name, object.id or object.source.offset)
      end
      local zone = zone_from(class, object)
      local entry = object.name and key and scripted[key]
      list[name] = type(entry) == "table" and merge(zone, entry) or zone
      taken[class][name] = true
      name_by_id[object.id or name] = class == "area" and name or nil
    end
  end
  add_from_other_classes(room, "area")
  add_from_other_classes(room, "trigger")
  resolve_references(room, name_by_id)
end

---@param room runtime.Room
---@param at string|{ id: string } an object's name, a reference to it, or a trigger's name
---@return corbel.MapObject?
function zones.find(room, at)
  local by_id = type(at) == "table"
  local text = by_id and at.id or at
  return room.level and native.level_object(room.level, text, by_id) or nil
end

---Where the player's feet go on arriving at an object or a trigger.
---@param room runtime.Room
---@param at string|{ id: string }
---@param asked_at? runtime.Place
---@return integer? x
---@return integer? y
function zones.arrival_point(room, at, asked_at)
  local found = zones.find(room, at)
  if not found and type(at) == "string" then
    local trigger = room.triggers[key_like(room.triggers, at)]
    found = trigger and trigger.x and trigger
  end
  if found then
    return zones.feet_of(found)
  end
  local names = {}
  for name in pairs(room.triggers) do
    names[#names + 1] = tostring(name)
  end
  for _, object in ipairs(room.level and native.level_objects(room.level) or {}) do
    names[#names + 1] = object.name
  end
  local name = type(at) == "table" and at.id or at
  local message = ("in room '%s': %s"):format(room.id, problems.unknown("object", name, names));
  (asked_at or room.place):report(message)
end

return zones
