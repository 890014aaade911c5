-- `corbel.save.collect` and `collected`: remembers which entities have been collected. The save may
-- be older than the game's maps, so a record holds everything that could tell its entity from
-- others of the same kind and name: its id in the map, the place where it spawned, and whether it
-- was the only one.
local native = require "native"
local owners = require "runtime.owners"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local save = require "runtime.save"
local sources = require "kit.level.sources"
local tables = require "runtime.tables"
local zones = require "kit.level.zones"

---@type runtime.System
local collected = {}

---@class kit.Identity
---@field key string "KIND/NAME", or "KIND/X,Y" if it has no name
---@field group string "KIND/NAME", where the name may be empty
---@field id? string|integer of the map's object
---@field x number
---@field y number
---@field alone? boolean nothing else in the room had its name

---@type table<string, kit.Identity[]> by room
local by_room = save.section("collected")
---Its `collected` is a set of "ROOM/KEY", which is all that a save from release 0.1.0 has.
local progress = save.section("progress")

---@return table<string, boolean>
local function keys()
  if type(progress.collected) ~= "table" then
    progress.collected = {}
  end
  return progress.collected
end

---@param room string
---@return kit.Identity[]
local function records_of(room)
  local records = {}
  for _, record in ipairs(type(by_room[room]) == "table" and by_room[room] or {}) do
    if type(record) == "table" then
      records[#records + 1] = record
    end
  end
  return records
end

---@param x any
---@param y any
---@return string
local function spot(x, y)
  return ("%s,%s"):format(math.tointeger(x) or x, math.tointeger(y) or y)
end

---@param object table
---@return string
local function group_of(object)
  return ("%s/%s"):format(sources.kind_of(object.class), object.name or "")
end

---Decides which of the map's objects each record means: the one with its id, else the one in its
---place, else the only one with its name.
---@param room runtime.Room
---@return { taken: table<table, true>, counts: table<string, integer>, keys: table<string, true> }
local function match_map(room)
  local match = { taken = {}, counts = {}, keys = {} }
  local by_id, by_spot, by_group = {}, {}, {}
  for _, object in ipairs(room.map_objects or {}) do
    local group = group_of(object)
    match.counts[group], by_group[group] = (match.counts[group] or 0) + 1, object
    by_id[("%s#%s"):format(group, object.id)] = object.id and object
    by_spot[group .. "@" .. spot(zones.feet_of(object))] = object
  end
  for _, record in ipairs(records_of(room.id)) do
    local group = tostring(record.group)
    local object = by_id[("%s#%s"):format(group, record.id)]
      or by_spot[group .. "@" .. spot(record.x, record.y)]
      or record.alone and match.counts[group] == 1 and by_group[group]
    if object then
      match.taken[object] = true
    end
    match.keys[tostring(record.key)] = true
  end
  return match
end

---What is known of the entities of this visit to the room.
---@return table
local function visit()
  local room = rooms.current
  room.collectable = room.collectable or { identities = {}, objects = {}, scripted = {} }
  room.collectable.match = room.collectable.match or match_map(room)
  return room.collectable
end

---@param entity corbel.Entity
---@return kit.Identity
local function identify(entity)
  local known, object = visit(), rooms.current.spawning
  if not native.is_entity(entity) then
    error("this needs an entity")
  elseif known.identities[entity] then
    return known.identities[entity]
  end
  native.changing()
  owners.of(entity)
  local name = entity.name ~= "" and entity.name or nil
  local group = ("%s/%s"):format(entity.kind, name or "")
  local identity = { group = group, x = entity.x, y = entity.y }
  identity.key = name and group or group .. spot(entity.x, entity.y)
  if object and group_of(object) == group then
    identity.id, identity.x, identity.y = object.id, zones.feet_of(object)
    identity.alone = name and known.match.counts[group] == 1 or nil
    known.objects[entity] = object
  elseif name then
    local first = known.scripted[group] or identity
    known.scripted[group] = first
    identity.alone = first.x == identity.x and first.y == identity.y or nil
    first.shared = first.shared or not identity.alone or nil
  end
  known.identities[entity] = identity
  return identity
end

---@param entity corbel.Entity
---@return boolean
local function is_collected(entity)
  local identity, known, room = identify(entity), visit(), rooms.current.id
  if not known.match.keys[identity.key] and keys()[room .. "/" .. identity.key] then
    return true
  elseif known.objects[entity] then
    return known.match.taken[known.objects[entity]] == true
  end
  for _, record in ipairs(records_of(room)) do
    local in_place = record.x == identity.x and record.y == identity.y
    if record.group == identity.group and (in_place or record.alone and identity.alone) then
      return true
    end
  end
  return false
end

---@param entity corbel.Entity
local function collect(entity)
  native.changing()
  -- An entity that was removed without calling `collected` has no identity, and will not call it
  -- when it spawns again, so there is nothing to record.
  local removed = native.is_entity(entity) and not owners.find(entity)
  if removed and not visit().identities[entity] or is_collected(entity) then
    return
  end
  local record, room = tables.merge(identify(entity)), rooms.current.id
  record.alone, record.shared = not record.shared and record.alone or nil, nil
  by_room[room] = records_of(room)
  table.insert(by_room[room], record)
  keys()[room .. "/" .. record.key] = true
  local known = visit()
  known.match.keys[record.key] = true
  if known.objects[entity] then
    known.match.taken[known.objects[entity]] = true
  end
end

---After a reload or a reset, the map's objects or the records are new.
local function forget_match()
  local known = rooms.current.collectable
  if known then
    known.match = nil
  end
end

collected.room_layout = forget_match
collected.save_reset = forget_match

function collected.room_renamed(old, new)
  by_room[old], by_room[new] = nil, by_room[old] or by_room[new]
  for key in pairs(tables.merge(keys())) do
    if type(key) == "string" and key:sub(1, #old + 1) == old .. "/" then
      keys()[key], keys()[new .. key:sub(#old + 1)] = nil, true
    end
  end
end

public.add("corbel.save", { collected = is_collected, collect = collect })

return collected
