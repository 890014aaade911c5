-- Keeps a room's saved state when the room is renamed. That covers the level being played when it
-- is renamed in the editor, and any other room that the save knows.
local modules = require "runtime.modules"
local native = require "native"
local room_scripts = require "runtime.room_scripts"
local save = require "runtime.save"
local systems = require "runtime.systems"
local tables = require "runtime.tables"
local world_map = require "kit.level.world_map"

---@type runtime.System
local renames = {}

---@type table<string, string> by the id of each room that has been entered
local marks = save.section("room_marks")

---A room's mark: a text that still identifies it after its name has changed.
---@param id string
---@param def table
---@return string?
local function mark_of(id, def)
  local site = world_map.site_of(id, def)
  if site and site.name then
    return ("level %s,%s %sx%s"):format(site.x, site.y, site.w, site.h)
  elseif def.tiles then
    return ("tiles %x"):format(native.hash_text(def.tiles))
  end
  return def.map and ("map %s %s"):format(def.map, def.level or "")
end

---@return table<string, string|false> ids of rooms new to the save, by mark; false if one is shared
local function new_rooms()
  local ids = {}
  for _, id in ipairs(room_scripts.ids()) do
    local def = not save.visited[id] and room_scripts.find(id)
    local mark = def and mark_of(id, def)
    if mark then
      ids[mark] = ids[mark] == nil and id
    end
  end
  return ids
end

---A room of the save that is gone has been renamed, if just one new room has its mark.
local function follow_saved_rooms()
  if next(marks) == nil then
    return
  end
  local scripted, candidates = {}, nil
  for _, id in ipairs(modules.names_in("rooms")) do
    scripted[id] = true
  end
  for id, mark in pairs(tables.merge(marks)) do
    if type(id) == "string" and not scripted[id] and not room_scripts.find(id) then
      candidates = candidates or new_rooms()
      if candidates[mark] then
        systems.run("room_renamed", id, candidates[mark])
        candidates[mark] = nil
      end
    end
  end
end

renames.start = follow_saved_rooms
renames.changing_slot = follow_saved_rooms
renames.reloaded = follow_saved_rooms

function renames.room_renamed(old, new)
  marks[old], marks[new] = nil, marks[old] or marks[new]
end

function renames.room_layout(room)
  marks[room.id] = mark_of(room.id, room.def)
  local site = world_map.site_of(room.id, room.def)
  room.listing = site and site.name and { site = site, levels = world_map.levels() } or nil
end

---@param levels table<string, kit.Site>
---@param site kit.Site
---@return boolean
local function lists(levels, site)
  local namesake = levels[site.name:lower()]
  return namesake ~= nil and namesake.name == site.name
end

---A level of a new name, in the place of the old one.
---@param old { site: kit.Site, levels: table<string, kit.Site> }
---@return kit.Site?
local function successor_of(old)
  for _, site in pairs(world_map.levels()) do
    local in_place = site.plane == old.site.plane and site.x == old.site.x and site.y == old.site.y
    if in_place and not lists(old.levels, site) then
      return site
    end
  end
end

function renames.new_room_id(room)
  local old = room.listing
  if not old or lists(world_map.levels(), old.site) then
    return nil
  end
  local site = successor_of(old)
  if site and (site.scripted or not old.site.scripted) then
    return site.id
  end
  -- A script that had the level by its own name would now be a room with no floor.
  local def, place = room_scripts.find(room.id)
  if
    def
    and not (def.level or def.map or def.tiles)
    and not world_map.levels()[room.id:lower()]
  then
    local advice = site and ('add level = "%s"'):format(site.name) or "bring it back"
    place:report(("its level '%s' is gone; %s"):format(old.site.name, advice))
  end
end

return renames
