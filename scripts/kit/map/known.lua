-- What the map may show: the rooms that were visited or revealed, and the markers. The save slot
-- holds both.
local native = require "native"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local save = require "runtime.save"
local schema = require "runtime.schema"
local state = require "runtime.state"
local world_map = require "kit.level.world_map"

local known = {}

local MARKER = {
  room = "string",
  x = "coordinate",
  y = "coordinate",
  color = "string|table",
  sprite = "string",
  clip = "string",
  label = "string",
}

---@type table<string, corbel.MapMarker> by name
known.markers = save.section("map_markers")
---@type table<string, boolean> by room
local revealed = save.section("map_revealed")

---@param id any
local function expect_room(id)
  if not room_scripts.find(schema.expect(id, "string", "the room")) then
    error(room_scripts.unknown(id))
  end
end

---@param marker table
local function check_marker(marker)
  schema.expect_options(marker, MARKER, "the marker")
  schema.expect(marker.x, "coordinate", "x")
  schema.expect(marker.y, "coordinate", "y")
  expect_room(marker.room)
  if marker.color then
    native.check_color(marker.color)
  end
  if marker.sprite then
    local _, clips = native.art_load(marker.sprite)
    if marker.clip and not clips[marker.clip] then
      error(problems.unknown("clip", marker.clip, clips))
    end
  end
end

---@param name string
---@param marker corbel.MapMarker
function known.mark(name, marker)
  native.changing()
  schema.expect(name, "string", "the marker's name")
  marker = state.copy(schema.expect(marker, "table", "the marker"))
  marker.room = marker.room or rooms.current and rooms.current.id
  check_marker(marker)
  known.markers[name] = marker
end

---@param name string
function known.unmark(name)
  native.changing()
  known.markers[schema.expect(name, "string", "the marker's name")] = nil
end

---@param id string
function known.reveal(id)
  native.changing()
  expect_room(id)
  revealed[id] = true
end

---A save may be older than the game, and hold a marker whose room or picture is gone.
function known.drop_stale_markers()
  for name, marker in pairs(known.markers) do
    if not pcall(check_marker, marker) then
      known.markers[name] = nil
    end
  end
end

---@param old string
---@param new string
function known.room_renamed(old, new)
  revealed[old], revealed[new] = nil, revealed[new] or revealed[old]
  for _, marker in pairs(known.markers) do
    if type(marker) == "table" and marker.room == old then
      marker.room = new
    end
  end
end

---Where a room's (0, 0) lies in the current room's world; nil if the room is in another world.
---@param id string
---@return integer? x
---@return integer? y
function known.origin_of(id)
  local room = rooms.current
  local home = world_map.site_of(room.id, room.def)
  if id == room.id then
    return home and home.x or 0, home and home.y or 0
  end
  local def = home and room_scripts.find(id)
  local site = def and world_map.site_of(id, def)
  if site and home and site.plane == home.plane then
    return site.x, site.y
  end
end

---@return number x in the world; the room's middle if it has no player
---@return number y
function known.player_place()
  local room, player = rooms.current, rooms.player()
  local x, y = known.origin_of(room.id)
  if player then
    return x + player.x, y + player.y - player.h / 2
  end
  return x + room.bounds.x + room.bounds.w / 2, y + room.bounds.y + room.bounds.h / 2
end

---Calls `visit` for each room that the map shows, the current one last. A room that the world does
---not place is a map of its own.
---@param visit fun(id: string, box: corbel.Rect, x: integer, y: integer, visited: boolean)
function known.each_room(visit)
  local room = rooms.current
  local home = world_map.site_of(room.id, room.def)
  if not home then
    return visit(room.id, room.bounds, 0, 0, true)
  end
  for _, site in ipairs(world_map.sites()) do
    local visited = save.visited[site.id]
    if (visited or revealed[site.id]) and site.plane == home.plane and site ~= home then
      visit(site.id, world_map.box_of(site), site.x, site.y, visited == true)
    end
  end
  visit(room.id, world_map.box_of(home), home.x, home.y, true)
end

return known
