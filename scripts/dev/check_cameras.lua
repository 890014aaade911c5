-- For `corbel check`: the cameras that game.lua's `blend_pairs` names. Only here are all of a
-- game's rooms known at once.
local game = require "runtime.game"
local problems = require "runtime.problems"
local survey = require "dev.survey"
local tables = require "runtime.tables"
local tokens = require "dev.tokens"

local cameras = {}

local is = tokens.is

---@type table<string, boolean>
local known = {}

---@param room runtime.Room
function cameras.note_room(room)
  for name in pairs(room.cameras) do
    known[name] = true
  end
end

---Adds the name that a `corbel.camera.set` is given. Either may be reached through a local.
---@param list runtime.Token[]
---@param at integer of the word `set`
---@return boolean computed the name is not written out
local function note_made(list, at)
  if not is(list[at - 1], ".") or not list[at - 2].text:lower():find("cam") then
    return false
  end
  local written = is(list[at + 1], "(") and list[at + 2] and list[at + 2].type == "string"
  if written and is(list[at + 3], ",") then
    known[list[at + 2].text] = true
    return false
  end
  return true
end

---@param unread table<string, boolean> the scripts of rooms that could not be loaded
function cameras.check_pairs(unread)
  if not game.def.blend_pairs or survey.occurs("set", note_made) then
    return
  end
  tables.assign(known, require("kit.director.zones").RESERVED)
  local function in_unread_room(_, _, chunk)
    return unread[chunk]
  end
  for index, pair in pairs(game.def.blend_pairs) do
    for _, key in ipairs(type(pair) == "table" and { "from", "to" } or {}) do
      local name = pair[key]
      if type(name) == "string" and not known[name] and not survey.occurs(name, in_unread_room) then
        game.place
          :at("blend_pairs")
          :at(index)
          :at(key)
          :report(problems.unknown("camera", name, known))
      end
    end
  end
end

return cameras
