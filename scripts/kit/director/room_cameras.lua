-- The cameras that a room declares, and those that scripts make while it lasts.
local areas = require "kit.director.areas"
local entities = require "runtime.entities"
local native = require "native"
local owners = require "runtime.owners"
local rig = require "kit.director.rig"
local rooms = require "runtime.rooms"
local settings = require "kit.director.settings"
local shots = require "kit.director.shots"
local tables = require "runtime.tables"
local targets = require "kit.director.targets"

local room_cameras = {}

---@type { made: table[] }
local kept = corbel.keep("kit.director.room_cameras", { made = {} })

-- A camera that is placed by hand goes just where it is put, unless it asks for damping.
local FIXED = {
  offset = { x = 0, y = 0 },
  damping_x = 0,
  damping_y = 0,
  dead_zone = false,
  max_scroll_speed = false,
  slowing_distance = 0,
  lock_x = false,
  lock_y = false,
}
local GROUP = { look_ahead = 0, look_ahead_y = 0, line_of_sight = false, dead_zone = false }
-- A camera on a rail is as near to its target as it can be, unless it asks for a lead.
local ON_RAIL = {
  look_ahead = 0,
  look_ahead_y = 0,
  platform_snap = false,
  lock_x = false,
  lock_y = false,
}

function room_cameras.reset()
  kept.made = {}
end

---@param name string
---@param spec? table a checked camera; nil removes it
function room_cameras.set(name, spec)
  local index = 1
  while kept.made[index] and kept.made[index].name ~= name do
    index = index + 1
  end
  if spec then
    spec.changed, kept.made[index] = true, spec
  elseif kept.made[index] then
    table.remove(kept.made, index)
  end
end

---@param spec table
---@return table
local function tuning_of(spec)
  local base = #spec.members == 0 and FIXED or spec.frame and GROUP or spec.rail and ON_RAIL or {}
  return tables.merge(settings.current, { priority = shots.PRIORITY.room }, base, spec)
end

---@param spec table
---@param player? corbel.Entity
---@return number[] members a target, a weight and a radius for each that is there
---@return corbel.Entity? subject
local function find_members(spec, player)
  local members, subject = {}, nil
  for _, member in ipairs(spec.members) do
    local entity = member.entity
    if type(entity) == "string" then
      entity = entity == "player" and player or entities.get(entity)
    end
    if entity and owners.find(entity) then
      subject = subject or entity
      table.move({ targets.of(entity), member.weight, member.radius }, 1, 3, #members + 1, members)
    end
  end
  return members, subject
end

---A camera that follows the player keeps the player in sight. One that names an area is aimed at
---that area until the player has been inside it.
---@param camera kit.Camera
---@param spec table
---@param members number[]
---@param player? corbel.Entity
---@return boolean
local function guards_player(camera, spec, members, player)
  if not player or spec.rail then
    return false
  end
  for index = 1, #members, 3 do
    if members[index] == targets.of(player) and (members[index + 1] > 0 or index == 1) then
      if spec.area then
        return camera.guards_player or not areas.has_left(areas.named(spec.area), player)
      end
      return not areas.aimed_away()
    end
  end
  return false
end

---@param spec table
---@param player? corbel.Entity
local function show(spec, player)
  local members, subject = find_members(spec, player)
  if #spec.members > 0 and not subject then
    return
  end
  local area = spec.area and areas.named(spec.area) or shots.area_for(spec.name, subject)
  -- A script's camera is changed in place, which is how a script moves it; but a change in whom
  -- any camera follows takes a blend.
  local key = shots.key(area, spec.signature or 0)
  for index = 1, #members, 3 do
    key = key .. " " .. members[index]
  end
  local camera = rig.keep(spec.name, key)
  local fresh = not camera or spec.changed
  camera = camera or rig.add(spec.name, key, tuning_of(spec), area)
  if fresh then
    local tuning = tuning_of(spec)
    native.camera_tune(camera.handle, tuning)
    native.camera_place(camera.handle, spec.x or 0, spec.y or 0)
    camera.priority, spec.changed = tuning.priority, nil
  end
  camera.blend, camera.exit = spec.blend, spec.blend
  rig.guard_player(camera, guards_player(camera, spec, members, player))
  native.camera_members(camera.handle, table.unpack(members))
end

---@param specs table[]
---@param player? corbel.Entity
local function show_all(specs, player)
  for _, spec in ipairs(specs) do
    if not spec.when or spec.when(rooms.current.self) then
      show(spec, player)
    end
  end
end

---@param player? corbel.Entity
function room_cameras.update(player)
  local declared = rooms.current.camera_layout.cameras
  if declared[1] then
    show_all(declared, player)
  end
  if kept.made[1] then
    show_all(kept.made, player)
  end
end

return room_cameras
