-- A room's triggers: rectangles that call the room when a body's path meets them.
local layers = require "kit.physics.layers"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local typos = require "runtime.typos"
local systems = require "runtime.systems"

local triggers = {}

---@class kit.Trigger what a room remembers of one, across reloads
---@field name string
---@field handle? integer nil once the script no longer has it
---@field spent? boolean
---@field visitors table<corbel.Entity, boolean> those whose entry counted

local KEYS = {
  x = "number",
  y = "number",
  w = "nonnegative",
  h = "nonnegative",
  once = "boolean",
  layers = "string|table",
  enter = "function|string",
  stay = "function|string",
  exit = "function|string",
}
-- The camera and the level check these.
for _, key in ipairs { "area", "blend", "offset", "offset_x", "offset_y", "to", "at", "press" } do
  KEYS[key] = "any"
end

---@param room runtime.Room
---@param name string
---@return boolean usable
local function check(room, name)
  local zone, written = room.triggers[name], (room.def.triggers or {})[name]
  local place = written and room.place:at("triggers"):at(name) or zone.place or room.place
  local good = schema.check_table(place, zone, KEYS, "trigger", function(key, value)
    if written and written[key] ~= nil then
      typos.warn(place, "trigger key", key, value, KEYS)
    end
  end)
  for _, key in ipairs { "enter", "stay", "exit" } do
    if type(good[key]) == "string" and type(room.def[good[key]]) ~= "function" then
      place:at(key):report(problems.unknown("method", good[key], room.def))
    end
  end
  if not (zone.x and zone.y and zone.w and zone.h) then
    local text = "trigger '%s' needs x, y, w and h, or an object of that name in the map"
    place:report(text:format(tostring(name)))
  end
  return layers.check(place:at("layers"), good.layers) and good.x and good.y and good.w and good.h
end

---@param room runtime.Room
function triggers.check(room)
  for name in pairs(room.triggers) do
    check(room, name)
  end
end

---@param room runtime.Room
function triggers.lay_out(room)
  room.armed, room.armed_numbers = room.armed or {}, room.armed_numbers or {}
  for _, trigger in ipairs(room.armed) do
    if not room.triggers[trigger.name] then
      native.remove_trigger(trigger.handle)
      trigger.handle, trigger.visitors, trigger.touching = nil, {}, nil
    end
  end
  for name, zone in pairs(room.triggers) do
    if check(room, name) then
      local number = room.armed_numbers[name] or #room.armed + 1
      local trigger = room.armed[number] or { name = name, visitors = {} }
      room.armed[number], room.armed_numbers[name] = trigger, number
      trigger.handle = native.set_trigger(trigger.handle, zone, zone.layers or "player", number)
      zone.touching = trigger.touching
    end
  end
end

---@param room runtime.Room
function triggers.clear(room)
  for _, trigger in ipairs(room.armed or {}) do
    native.remove_trigger(trigger.handle)
  end
end

---@param room runtime.Room
---@param event "enter"|"stay"|"exit"
---@param who corbel.Entity
---@param number integer
function triggers.deliver(room, event, who, number)
  local trigger = room.armed[number]
  local zone = room.triggers[trigger.name]
  local is_player = who == room.self.player
  if is_player then
    trigger.touching = event ~= "exit" or nil
    zone.touching = trigger.touching
  end
  if event == "enter" and not (zone.once and trigger.spent) then
    trigger.spent, trigger.visitors[who] = true, true
    if is_player then
      systems.run("trigger_fired", zone, trigger.name)
    end
  end
  if trigger.visitors[who] then
    trigger.visitors[who] = event ~= "exit" or nil
    if zone[event] then
      owners.call(room, zone[event], who)
    end
  end
end

return triggers
