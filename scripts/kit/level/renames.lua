-- Follows the level that is being played when it is renamed in the editor.
local room_scripts = require "runtime.room_scripts"
local world_map = require "kit.level.world_map"

---@type runtime.System
local renames = {}

function renames.room_layout(room)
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
