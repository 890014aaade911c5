-- The world map: where each room lies, and which rooms are its neighbours. A room's position comes
-- from a Tiled world, an LDtk project or `position` in its script. Building the map reads every
-- room script, so that happens only when one of those three is in use.
local modules = require "runtime.modules"
local native = require "native"
local problems = require "runtime.problems"
local room_grid = require "kit.level.room_grid"
local room_scripts = require "runtime.room_scripts"
local sources = require "kit.level.sources"
local state = require "runtime.state"

local world_map = {}

---The rooms in which a script has laid a tile that the map does not use.
---@type table<string, boolean>
world_map.needs_every_tile = state.keep("kit.needs_every_tile")

---One room's entry in the world map.
---@class kit.Site
---@field id string the room's id
---@field name? string the level's name in its world
---@field path? string the map file
---@field x integer where the room's (0, 0) lies
---@field y integer
---@field w? integer as its world lists it
---@field h? integer
---@field plane any rooms are neighbours only if they have the same plane
---@field place runtime.Place
---@field scripted? boolean the room has a script
---@field box? corbel.Rect in the world
---@field around? kit.Site[] its neighbours, once they have been looked up

---@type kit.Site[]
local sites = {}
---@type table<string, kit.Site[]> by the path of a world, or of a map that a world lists
local by_file = {}
---@type table<string, kit.Site> by a level's name in lower case
local by_name = {}
---@type table<string, kit.Site>? by room; nil until the scripts have been read
local by_id
local reading = false
---@type table<any, boolean> planes whose listed sizes have proved wrong
local unreliable = {}
---@type table<any, { sites: kit.Site[], grid: kit.RoomGrid, of: integer }> by plane
local plane_indexes = {}
-- Rooms that place themselves share a plane with the game's own world.
local home_plane

---@param path string
---@param place runtime.Place
---@param key string
---@return kit.Site[]
local function open(path, place, key)
  if not by_file[path] then
    local listed = sources.list { path = path, place = place, key = key } or {}
    for _, site in ipairs(listed) do
      site.id, site.place, site.plane = site.name, place, path .. ":" .. site.plane
      sites[#sites + 1] = site
      by_name[site.name:lower()] = by_name[site.name:lower()] or site
      by_file[site.path] = by_file[site.path] or site.path ~= path and { site } or nil
    end
    by_file[path] = listed
  end
  return by_file[path]
end

---@param name string
---@param place runtime.Place
---@return kit.Site? first
function world_map.open_world(name, place)
  local listed = open(native.level_path(name), place, "world")
  local first = listed[
    listed.first --[[@as integer]]
  ]
  home_plane = first and first.plane
  return first
end

---@param def table
---@return boolean
local function names_a_world(def)
  local map = def.map and def.map:lower()
  return map and (def.level or map:find("%.ldtkl?$") or map:find("%.world$")) and true or false
end

---The listed level that a script names, by its map or else by its own name.
---@param id string
---@param def table
---@param place runtime.Place
---@return kit.Site?
local function site_named_by(id, def, place)
  if def.tiles then
    return nil
  elseif not def.map then
    return by_name[(def.level or id):lower()]
  end
  local path = native.level_path(def.map)
  local listed = names_a_world(def) and open(path, place, "map") or by_file[path] or {}
  for _, site in ipairs(listed) do
    if site.name:lower() == (def.level or id):lower() then
      return site
    end
  end
  return not def.level and listed[rawget(listed, "first") or 1] or nil
end

---@param id string
---@param def table
---@param place runtime.Place
---@return kit.Site?
local function claim(id, def, place)
  local site = site_named_by(id, def, place)
  if site and site.scripted or not site and def.position then
    local shared = site or { x = 0, y = 0 }
    site = { id = id, x = shared.x, y = shared.y, place = place, plane = id }
    sites[#sites + 1] = site
  end
  if site and def.position then
    site.x, site.y = math.floor(def.position.x), math.floor(def.position.y)
    site.plane = home_plane or "scripts"
  end
  if site then
    site.id, site.scripted = id, true
  end
  return site
end

---The scripts that load; `corbel check` goes on past one that does not.
---@return { id: string, def: table, place: runtime.Place }[]
local function load_scripts()
  local scripts = {}
  for _, id in ipairs(modules.names_in("rooms")) do
    local loaded, def, place = xpcall(room_scripts.find, native.describe, id)
    if not loaded then
      problems.report(tostring(def))
    end
    if loaded and def then
      scripts[#scripts + 1] = { id = id, def = def, place = place }
    end
  end
  return scripts
end

---@return table<string, kit.Site>
local function read_scripts()
  if by_id or reading then
    return by_id or {}
  end
  reading = true
  local _ <close> = setmetatable({}, {
    __close = function()
      reading = false
    end,
  })
  local found, taken, scripts = {}, {}, load_scripts()
  -- Worlds come first, since a script may name a level of one that a later script opens.
  for _, script in ipairs(scripts) do
    if names_a_world(script.def) then
      open(native.level_path(script.def.map), script.place, "map")
    end
  end
  for _, script in ipairs(scripts) do
    found[script.id], taken[script.id] = claim(script.id, script.def, script.place), true
  end
  for _, site in ipairs(sites) do
    -- Two maps of one name, in different folders, are told apart by number.
    local name, count = site.id, 1
    while not site.scripted and taken[site.id] do
      count = count + 1
      site.id = ("%s_%d"):format(name, count)
    end
    found[site.id], taken[site.id] = site, true
  end
  by_id = found
  return found
end

---@param id string
---@return table? def for a level that has no script
function world_map.find_room(id)
  local site = read_scripts()[id] or native.launch().map and by_name[id:lower()]
  return site and not site.scripted and { solid = native.launch().solid } or nil
end

---@param name string
---@return string? room of the level with that name, in any letter case
function world_map.room_of_level(name)
  local site = read_scripts()[name] or by_name[name:lower()]
  return site and site.id
end

---@return table<string, kit.Site> levels by name in lower case; each load of the code has its own
function world_map.levels()
  read_scripts()
  return by_name
end

---@return kit.Site[] sites of every placed room
function world_map.sites()
  read_scripts()
  return sites
end

---@param ids string[]
function world_map.add_room_ids(ids)
  read_scripts()
  for _, site in ipairs(sites) do
    ids[#ids + 1] = site.id
  end
end

---@param id string
---@param def table
---@return kit.Site?
function world_map.site_of(id, def)
  local placed = by_id or next(by_file) or def.position or names_a_world(def)
  return (placed or not def.map and not def.tiles) and read_scripts()[id] or nil
end

---@param id string
---@param def table
---@param place runtime.Place
---@return kit.LevelSource? nil for a room with no level
function world_map.source_of(id, def, place)
  if def.tiles and def.map then
    place:at("tiles"):report("a room has `tiles` or a `map`, not both")
  end
  if def.tiles then
    return { place = place, text = def.tiles }
  end
  local source = { place = place, solid = sources.layer_names(def.solid, place) }
  source.every_tile = world_map.needs_every_tile[id]
  local site = world_map.site_of(id, def)
  site = site and site.path and site or site_named_by(id, def, place)
  if site then
    source.path, source.level = site.path, site.name
    source.key = not def.map and "world" or nil
  elseif def.map then
    source.path, source.level = native.level_path(def.map), def.level
  elseif def.level then
    place:at("level"):report(problems.unknown("level", def.level, by_name))
  end
  return source.path and source or nil
end

---@param site kit.Site|{ id: string }
---@return kit.LevelSource?
function world_map.source_at(site)
  local def, place = room_scripts.find(site.id)
  return def and world_map.source_of(site.id, def, place)
end

---@param site kit.Site
---@return corbel.Rect
local function box_of(site)
  if not site.box then
    local source = (not site.w or unreliable[site.plane]) and world_map.source_at(site)
    local own = source and sources.bounds(source) or { x = 0, y = 0, w = site.w, h = site.h }
    site.box = { x = site.x + own.x, y = site.y + own.y, w = own.w or 0, h = own.h or 0 }
  end
  return site.box
end

world_map.box_of = box_of

---A Tiled world's sizes go stale, and say nothing of where an infinite map's tiles lie. Once one
---is found wrong, the maps of that world are measured.
---@param site kit.Site
---@param bounds corbel.Rect the bounds of the loaded level
function world_map.confirm_bounds(site, bounds)
  local right = bounds.x == 0 and bounds.y == 0 and bounds.w == site.w and bounds.h == site.h
  if site.w and not right and not unreliable[site.plane] then
    unreliable[site.plane], plane_indexes = true, {}
    for _, other in ipairs(sites) do
      other.box, other.around = nil, nil
    end
  end
  site.box = { x = site.x + bounds.x, y = site.y + bounds.y, w = bounds.w, h = bounds.h }
end

---@param plane any
---@return kit.Site[], kit.RoomGrid
local function index_plane(plane)
  if not plane_indexes[plane] or plane_indexes[plane].of ~= #sites then
    local members, boxes = {}, {}
    for _, site in ipairs(sites) do
      if site.plane == plane then
        table.insert(members, site)
        table.insert(boxes, box_of(site))
      end
    end
    plane_indexes[plane] = { sites = members, grid = room_grid.new(boxes), of = #sites }
  end
  return plane_indexes[plane].sites, plane_indexes[plane].grid
end

---The rooms that touch this one, if only at a corner.
---@param site kit.Site
---@return kit.Site[]
function world_map.around(site)
  if not site.around then
    local around, members, grid = {}, index_plane(site.plane)
    for _, index in ipairs(room_grid.touching(grid, box_of(site))) do
      if members[index] ~= site then
        around[#around + 1] = members[index]
      end
    end
    site.around = around
  end
  return site.around
end

return world_map
