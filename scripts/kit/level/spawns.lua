-- Spawns the map's objects whose class is an entity kind, and follows edits to them.
local editions = require "runtime.editions"
local entities = require "runtime.entities"
local field_types = require "runtime.field_types"
local kinds = require "runtime.kinds"
local native = require "native"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local sources = require "kit.level.sources"
local state = require "runtime.state"
local tables = require "runtime.tables"
local zones = require "kit.level.zones"

---@type runtime.System
local spawns = {}

---@class kit.Spawned
---@field entity corbel.Entity
---@field kind string
---@field fields table as the map gave them

local BODY_NUMBERS =
  { x = true, y = true, w = true, h = true, vx = true, vy = true, gravity = true, facing = true }

---A property is converted to the letter case and the type of the kind's field, since Tiled's
---properties are text by default.
---@param fields table
---@param def table
---@param object table
local function add_properties(fields, def, object)
  for key, value in pairs(object.properties) do
    local lower = key:lower()
    key = def[key] == nil and (def[lower] ~= nil or BODY_NUMBERS[lower]) and lower or key
    if BODY_NUMBERS[key] or type(def[key]) == "number" then
      value = type(value) == "string" and tonumber(value) or value
      fields[key] = schema.check(zones.place_of(object), value, "number", key) and value or nil
    elseif type(def[key]) == "boolean" and (value == "true" or value == "false") then
      fields[key] = value == "true"
    elseif key == "kind" or key == "state" or type(def[key]) == "function" then
      zones.place_of(object):warn(("the property '%s' is left out: the name is taken"):format(key))
    else
      fields[key] = value
    end
  end
end

---@param object table
---@param kind runtime.Kind
---@return table
local function fields_of(object, kind)
  local fields = { name = object.name, points = object.points }
  fields.x, fields.y = zones.feet_of(object)
  fields.facing = object.flipped and -1 or nil
  if object.points and object.points[1] then
    fields.x, fields.y = object.points[1].x, object.points[1].y
  elseif object.w >= 1 and object.h >= 1 and (kind.def.resizable or not kind.def.w) then
    fields.w, fields.h = math.floor(object.w + 0.5), math.floor(object.h + 0.5)
  end
  add_properties(fields, kind.fields, object)
  for key in pairs(kind.types) do
    local complaint = fields[key] ~= nil and field_types.complaint(kind, key, fields[key])
    if complaint then
      -- Release 0.1.0 checked only a pickup's ability.
      local place = zones.place_of(object)
      place = key == "ability" and place or editions.lenient(place)
      place:report(complaint)
    end
  end
  return fields
end

---@param room runtime.Room
---@param visit fun(id: string, object: table, kind: runtime.Kind)
local function each_object(room, visit)
  local seen = {}
  for index, object in ipairs(room.map_objects) do
    local name = sources.kind_of(object.class)
    local kind = name and kinds.find(name)
    if kind then
      local id = object.id and not seen[object.id] and object.id or "#" .. index
      seen[id] = true
      visit(id, object, kind)
    end
  end
end

---@param object table
---@param kind runtime.Kind
---@return kit.Spawned
local function spawn(object, kind)
  local fields = fields_of(object, kind)
  -- Its `init` may ask whether it was collected, which depends on the object that it comes from.
  rooms.current.spawning = object
  local entity = entities.spawn(kind.name, fields, zones.place_of(object))
  rooms.current.spawning = nil
  -- The entity may change the tables that it was given, so the record has its own.
  return { entity = entity, kind = kind.name, fields = state.copy(fields) }
end

---@param spawned kit.Spawned
local function remove(spawned)
  if owners.find(spawned.entity) then
    entities.remove(owners.of(spawned.entity))
  end
end

function spawns.room_populate(room)
  room.spawned = {}
  each_object(room, function(id, object, kind)
    room.spawned[id] = spawn(object, kind)
  end)
end

---Applies only the fields that the edit changed, so the entity keeps the rest of its state.
---@param spawned kit.Spawned
---@param fields table
local function update(spawned, fields)
  local entity, old = spawned.entity, spawned.fields
  spawned.fields = state.copy(fields)
  if not owners.find(entity) then
    return
  end
  for key in pairs(old) do
    if fields[key] == nil then
      entity[key] = BODY_NUMBERS[key] and (kinds.get(spawned.kind).def[key] or entity[key]) or nil
    end
  end
  for key, value in pairs(fields) do
    if key ~= "x" and key ~= "y" and not tables.equal(value, old[key]) then
      entity[key] = value
    end
  end
  if fields.x ~= old.x or fields.y ~= old.y then
    native.entity_teleport(entity, fields.x, fields.y)
  end
end

---A kind's `init` may have used the old place or properties, so such an entity is spawned again.
---@param old kit.Spawned
---@param fields table
---@param kind runtime.Kind
---@return boolean
local function must_respawn(old, fields, kind)
  local changed = not tables.equal(old.fields, fields)
  local afresh = kind.def.init
    or kind.setups[1]
    or not owners.find(old.entity)
    or old.fields.name ~= fields.name
  return old.kind ~= kind.name or changed and afresh and true
end

function spawns.reloaded()
  local room = rooms.current
  local before = room.spawned
  room.spawned = {}
  each_object(room, function(id, object, kind)
    local old, fields = before[id], fields_of(object, kind)
    if old and not must_respawn(old, fields, kind) then
      update(old, fields)
      room.spawned[id], before[id] = old, nil
    end
  end)
  for _, old in pairs(before) do
    remove(old)
  end
  each_object(room, function(id, object, kind)
    room.spawned[id] = room.spawned[id] or spawn(object, kind)
  end)
  entities.commit()
end

function spawns.check_room(room)
  each_object(room, function(_, object, kind)
    fields_of(object, kind)
  end)
end

return spawns
