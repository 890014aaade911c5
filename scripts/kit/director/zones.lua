-- Checks a room's areas and cameras, and what its triggers ask of the camera.
local editions = require "runtime.editions"
local native = require "native"
local problems = require "runtime.problems"
local profiles = require "kit.director.profiles"
local rails = require "kit.director.rails"
local settings = require "kit.director.settings"
local signature_of = require "kit.director.signature"
local tables = require "runtime.tables"

local zones = {}

---@class kit.Area
---@field name? string nil for the whole room
---@field shape userdata
---@field size number in square pixels
---@field signature integer changes with its shape
---@field offset corbel.Point
---@field blend? string|kit.Profile
---@field has_trigger? boolean

---@class kit.Switch
---@field area? string
---@field offset corbel.Point
---@field blend? string|kit.Profile

---@class kit.CameraLayout
---@field whole kit.Area
---@field areas table<string, kit.Area>
---@field by_size kit.Area[] smallest first
---@field switches table<string, kit.Switch> by trigger
---@field cameras table[] in the order of their names

zones.RESERVED = { follow = true, boss = true, cutscene = true, death = true, any = true }

local SWITCH_KEYS = {
  area = "string",
  blend = "string|table",
  offset = "table",
  offset_x = "number",
  offset_y = "number",
}
local AREA_KEYS = tables.merge(SWITCH_KEYS, {
  x = "number",
  y = "number",
  w = "positive",
  h = "positive",
  points = "table",
})
AREA_KEYS.area = nil
local CAMERA_KEYS = tables.merge(settings.PER_CAMERA, SWITCH_KEYS, {
  x = "number",
  y = "number",
  follow = "string|table",
  group = "table",
  rail = "table",
  priority = "number",
  when = "function",
})
local MEMBER_KEYS = { entity = "string|table", weight = "nonnegative", radius = "nonnegative" }
local MEMBER_RADIUS = 48
local MEMBER_LIMIT = native.camera_limits().members

local function ignore() end

---Map editors have no nested properties, so an offset may come as two numbers.
---@param good table
---@return corbel.Point?
local function offset_of(good)
  local flat = good.offset_x or good.offset_y
  return good.offset or flat and { x = good.offset_x or 0, y = good.offset_y or 0 }
end

---@param place runtime.Place
---@param points table
---@return corbel.Point[]?
local function check_points(place, points)
  local checked = {}
  for index, point in ipairs(points) do
    local corner = type(point) == "table" and point or {}
    corner = corner[1] and { x = corner[1], y = corner[2] } or corner
    if corner.x == nil or corner.y == nil then
      return place:report(("corner %d must be two numbers, as in { 960, 0 }"):format(index))
    end
    checked[index] = settings.check_point(place, "corner", corner)
  end
  return checked
end

---@param outline table a rectangle, or { points = ... }
---@return kit.Area?
---@return string? complaint
function zones.area_of(outline)
  local shape, size = native.camera_shape(outline)
  if not shape then
    return nil, size
  end
  local signature = signature_of({ native.camera_outline(shape) })
  return { shape = shape, size = size, signature = signature, offset = { x = 0, y = 0 } }
end

---@param place runtime.Place
---@param zone table
---@return kit.Area?
local function check_area(place, zone)
  local good = settings.check(place, zone, AREA_KEYS, "key", zone.place and ignore)
  if good.points then
    good.points = check_points(place:at("points"), good.points)
    if not good.points then
      return nil
    end
  elseif not (zone.x and zone.y and zone.w and zone.h) then
    return place:report("it needs x, y, w and h, or points, or a map object of that name")
  elseif not (good.x and good.y and good.w and good.h) then
    return nil
  end
  local area, complaint = zones.area_of(good)
  if not area then
    return place:report(complaint --[[@as string]])
  end
  area.offset = offset_of(good) or area.offset
  area.blend = profiles.check(place:at("blend"), good.blend)
  return area
end

---@param place runtime.Place
---@param good table
---@param room runtime.Room
local function check_references(place, good, room)
  if good.area and not room.areas[good.area] then
    place:at("area"):report(problems.unknown("area", good.area, room.areas))
    good.area = nil
  end
  good.blend = profiles.check(place:at("blend"), good.blend)
  good.offset = offset_of(good)
end

---@param place runtime.Place
---@param given table
---@param room runtime.Room
---@param has_other_keys? boolean
---@return kit.Switch
function zones.check_switch(place, given, room, has_other_keys)
  local good = settings.check(place, given, SWITCH_KEYS, "option", has_other_keys and ignore or nil)
  check_references(place, good, room)
  return { area = good.area, blend = good.blend, offset = good.offset or { x = 0, y = 0 } }
end

---@param place runtime.Place
---@param given any an entity, its name, or { entity, weight, radius }
---@return table
local function check_member(place, given)
  local plain = type(given) == "string" or native.is_entity(given)
  local member = plain and { entity = given }
    or settings.check(place, given, MEMBER_KEYS, "group member key")
  if type(member.entity) ~= "string" and not native.is_entity(member.entity) then
    place:report("a camera follows an entity, or the name of one")
    member.entity = "player"
  end
  member.weight, member.radius = member.weight or 1, member.radius or MEMBER_RADIUS
  return member
end

---@param place runtime.Place
---@param name any
---@param given table
---@param room runtime.Room
---@return table camera
function zones.check_camera(place, name, given, room)
  local keys = editions.visible("camera_key", CAMERA_KEYS)
  local good = settings.check(place, given, keys, "key", given.place and ignore)
  check_references(place, good, room)
  if zones.RESERVED[name] or type(name) ~= "string" then
    place:report("a camera's name must be a string, and not follow, boss, cutscene, death or any")
  elseif (given.x == nil) ~= (given.y == nil) then
    place:report("a fixed camera needs both x and y")
  elseif good.priority and good.priority % 1 ~= 0 then
    place:at("priority"):report("priority must be a whole number, not " .. good.priority)
  end
  good.rail = good.rail and rails.check(place:at("rail"), good.rail)
  local followed = good.group
    or good.follow and { good.follow }
    or not good.x and { "player" }
    or {}
  if #followed > MEMBER_LIMIT then
    place:at("group"):report(("a group holds at most %d"):format(MEMBER_LIMIT))
  end
  good.members = {}
  for index, member in ipairs(followed) do
    good.members[index] = check_member(place:at(good.group and "group" or "follow"), member)
  end
  good.name, good.frame, good.group, good.follow = name, good.group ~= nil, nil, nil
  return good
end

---@param room runtime.Room
---@param key "areas"|"triggers"|"cameras"
---@param name string
---@return runtime.Place
local function place_of(room, key, name)
  local declared = room.def[key] and room.def[key][name]
  local place = not declared and room[key][name].place or room.place:at(key):at(name)
  return problems.labelled(place, ("%s '%s'"):format(key:sub(1, -2), name))
end

---@param room runtime.Room
---@return kit.CameraLayout
function zones.read(room)
  local whole = zones.area_of(room.bounds) --[[@as kit.Area]]
  local layout = { whole = whole, areas = {}, by_size = {}, switches = {}, cameras = {} }
  for name, zone in pairs(room.areas) do
    local place = place_of(room, "areas", name)
    local area = check_area(place, zone)
    if type(name) ~= "string" then
      place:report("it needs a name, as in areas = { west = { ... } }")
    elseif area then
      area.name, layout.areas[name] = name, area
      table.insert(layout.by_size, area)
    end
  end
  table.sort(layout.by_size, function(a, b)
    return a.size < b.size
  end)
  for name, zone in pairs(room.triggers) do
    local switch = zones.check_switch(place_of(room, "triggers", name), zone, room, true)
    if zone.area or offset_of(zone) then
      layout.switches[name] = switch
    end
    if layout.areas[switch.area] then
      layout.areas[switch.area].has_trigger = true
    end
  end
  for name, zone in pairs(room.cameras) do
    local camera = zones.check_camera(place_of(room, "cameras", name), name, zone, room)
    camera.signature = signature_of(tables.merge(camera, { blend = false }))
    table.insert(layout.cameras, camera)
  end
  return layout
end

return zones
