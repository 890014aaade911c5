-- The room's ambient colour, and the lights that entities carry. kit/level/lights.lua has those
-- that stand in a room.
local ambient_easing = require "runtime.ambient_easing"
local editions = require "runtime.editions"
local entities = require "runtime.entities"
local game = require "runtime.game"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local tables = require "runtime.tables"

local AMBIENT = "string|table|boolean"

---@class runtime.LightSystem: runtime.System
local lights = { game_keys = { ambient = AMBIENT }, room_keys = { ambient = AMBIENT } }

local WHITE = { 1, 1, 1 }

-- The last ambient colour that was read, and its channels.
local given, channels = nil, WHITE
---@type table<runtime.Kind, corbel.Light|false>
local light_by_kind = {}

---@param color any
---@param place runtime.Place
---@return number[]
local function read_ambient(color, place)
  if not color then
    return WHITE
  end
  local ok, list = problems.try(place:at("ambient"), function()
    local red, green, blue = native.color_channels(color, "ambient")
    return { red, green, blue }
  end)
  return ok and list or WHITE
end

---@param def table
---@param place runtime.Place
function lights.configure(def, place)
  light_by_kind = {}
  read_ambient(def.ambient, place)
  native.lights_read_map_layers(editions.rules.light_properties)
end

---@param room runtime.Room
function lights.check_room(room)
  read_ambient(room.def.ambient, room.place)
end

---What the room's script says comes first, then its map, then game.lua.
---@param room runtime.Room
---@return any
local function ambient_of(room)
  if not editions.has("room_key", "ambient") then
    return nil
  end
  local color = room.self.ambient
  if color == nil then
    return room.map_ambient or game.def.ambient
  end
  return color
end

local function show_ambient()
  local room = rooms.current
  local color = ambient_of(room)
  -- A list may have been changed in place.
  if color ~= given or type(color) == "table" then
    given, channels = color, read_ambient(color, room.place)
  end
  local shown, weight = ambient_easing.follow(channels)
  native.lights_set_ambient(shown ~= WHITE and shown or nil, 1 - weight)
end

lights.animate, lights.room_entered, lights.reloaded = show_ambient, show_ambient, show_ambient

---Checks a kind's light, once for each load of the scripts.
---@param kind runtime.Kind
---@return corbel.Light|false
local function light_of(kind)
  if light_by_kind[kind] == nil then
    local light = kind.def.light
    light_by_kind[kind] = light
        and problems.try(kind.place:at("light"), native.light_check, light)
        and light
      or false
  end
  return light_by_kind[kind]
end

lights.check_kind = light_of

---Applies the kind's light, then the entity's own changes.
---@param record runtime.Entity
---@param changes corbel.Light|false|nil
local function carry(record, changes)
  local light = changes ~= false and record.def.light and light_of(record.kind) or nil
  if changes then
    light = tables.merge(light or {}, changes)
  end
  if light or record.has_light then
    native.light_carry(record.look, light)
    record.has_light = light and true
  end
end

lights.spawn_key, lights.removing_key = "light", "has_light"

---@param record runtime.Entity
function lights.adopt(record)
  local own = rawget(record.self, "light")
  if own ~= nil and record.light_changes == nil and editions.has("kind_key", "light") then
    record.light_changes = own and state.copy(schema.expect(own, "table", "light")) or {}
    record.light_off = not own
  end
  if record.def.light or record.light_changes or record.has_light then
    carry(record, not record.light_off and record.light_changes)
  end
end

---@param record runtime.Entity
function lights.removing(record)
  native.light_carry(record.look)
end

---@param arrival runtime.Arrival
function lights.room_leaving(_, arrival)
  if arrival.how == "edge" then
    local staying = {}
    for _, record in ipairs(entities.records) do
      if record.self and record.persistent then
        table.insert(staying, record.look)
      end
    end
    native.lights_cross(arrival.shift.x, arrival.shift.y, staying)
  end
end

---@param self corbel.Entity
---@param settings corbel.Light|boolean
local function set_light(self, settings)
  native.changing()
  local record = owners.of(self)
  schema.expect(settings, "table|boolean", "the light")
  local changes = record.light_changes or {}
  if type(settings) == "table" then
    changes = tables.merge(changes, state.copy(settings))
  end
  carry(record, settings and changes)
  record.light_changes, record.light_off = changes, not settings
end

public.add("corbel.Entity", { set_light = set_light })

public.add("corbel.draw", {
  light = native.draw_light,
  ambient = native.draw_ambient,
  unlit = native.draw_unlit,
  glow = native.draw_glow,
})

return lights
