-- `effects` in game.lua and in a room: a colour grade, bloom and a vignette.
local editions = require "runtime.editions"
local game = require "runtime.game"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local tables = require "runtime.tables"

---@type runtime.System
local effects = { game_keys = { effects = "table" }, room_keys = { effects = "table|boolean" } }

local CROSSING_TIME = 0.5
local NONE = {}

---Each effect is checked alone, so that a fault is reported at its own line.
---@param given? table|boolean
---@param place runtime.Place
local function check(given, place)
  for key, value in pairs(type(given) == "table" and given or NONE) do
    problems.try(place:at("effects"):at(key), native.effects_set, { [key] = value })
  end
end

---@param room runtime.Room
---@return table effects those that its map's properties ask for
local function from_map(room)
  local found = {}
  if not room.level or not editions.has("room_key", "effects") then
    return found
  end
  for key, value in pairs(native.level_properties(room.level)) do
    key = key:lower()
    if (key == "bloom" or key == "vignette") and value ~= "" and value ~= native.null then
      found[key] = type(value) == "string" and tonumber(value) or value
    end
  end
  return found
end

---The game's effects, then the map's, then the room's, then those set while it is played.
---@param room runtime.Room
---@return table
local function effects_of(room)
  local own = room.def.effects
  if own == false then
    return room.effect_changes or NONE
  end
  own = type(own) == "table" and own or NONE
  return tables.merge(game.def.effects or NONE, from_map(room), own, room.effect_changes or NONE)
end

function effects.configure(def, place)
  check(def.effects, place)
end

function effects.check_room(room)
  problems.try(room.place:at("map"), native.effects_set, from_map(room))
  check(room.def.effects, room.place)
end

function effects.room_layout(room, arrival)
  effects.check_room(room)
  -- A fault has been reported by now, and `corbel check` goes on without the effects.
  pcall(native.effects_set, effects_of(room), arrival and arrival.shift and CROSSING_TIME or 0)
end

function effects.animate(_, real_dt)
  native.effects_step(real_dt)
end

---@param self corbel.Room
---@param changes corbel.Effects
---@param seconds? number
local function set_effects(self, changes, seconds)
  native.changing()
  owners.of(self)
  local room = rooms.current
  schema.expect(changes, "table", "the effects")
  native.effects_set(tables.merge(effects_of(room), changes), seconds or 0)
  room.effect_changes = tables.merge(room.effect_changes or NONE, state.copy(changes))
end

public.add("corbel.Room", { set_effects = set_effects })

return effects
