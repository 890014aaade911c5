-- Finds and checks rooms' scripts: rooms/ID.lua, or what a system supplies for a bare level.
local editions = require "runtime.editions"
local game = require "runtime.game"
local modules = require "runtime.modules"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local typos = require "runtime.typos"
local systems = require "runtime.systems"
local tables = require "runtime.tables"

local room_scripts = {}

-- A room may hold any other field for its own use.
local KEYS = {
  vars = "table",
  saved = "table",
  events = "table",
  areas = "table",
  triggers = "table",
  cameras = "table",
  enter = "function",
  exit = "function",
  update = "function",
  draw = "function",
}

---@alias runtime.RoomScript { def: table, fields: table, place: runtime.Place }

---@type table<string, runtime.RoomScript>
local checked = {}
---@type table<string, runtime.RoomScript> rooms that a test gave as tables
local defined = {}

editions.on_select(function()
  checked = {}
end)

---@param def table
---@param place runtime.Place
---@return runtime.RoomScript
local function check(def, place)
  local keys = editions.visible("room_key", systems.gather("room_keys", KEYS))
  local own = {}
  local good = schema.check_table(place, def, keys, "room", function(key, value)
    own[key] = true
    typos.warn(place, "key", key, value, keys)
  end)
  -- Only `corbel check` gets here with a fault, and it goes on without the key.
  for key in pairs(def) do
    if good[key] == nil and not own[key] then
      def[key] = nil
    end
  end
  return { def = editions.engine_view("room_key", def), fields = def, place = place }
end

---@param id string
---@param def table
---@param place runtime.Place
function room_scripts.define(id, def, place)
  defined[id] = check(def, place)
end

---@param id string
---@return table? def
---@return runtime.Place place
---@return table? fields the script's whole table, which `def` is the engine's view of
function room_scripts.find(id)
  local found = defined[id] or checked[id]
  if found then
    return found.def, found.place, found.fields
  end
  local chunk = ("rooms/%s.lua"):format(id)
  local place = problems.place(chunk)
  local def = modules.load(chunk)
  if def == nil then
    def = systems.ask("find_room", id)
    place = game.place
  elseif type(def) ~= "table" then
    place:report("a room's script must return a table")
    def = {}
  end
  checked[id] = def and check(def, place)
  found = checked[id] or {}
  return found.def, place, found.fields
end

---@return string[]
function room_scripts.ids()
  local all = modules.names_in("rooms")
  systems.run("room_ids", all)
  return tables.unique(all)
end

---@param id any
---@return string
function room_scripts.unknown(id)
  return problems.unknown("room", id, room_scripts.ids())
end

---Reports a `start` in game.lua that names no room.
function room_scripts.check_start()
  local start = game.def.start
  if start and not room_scripts.find(start) then
    game.place:at("start"):report(room_scripts.unknown(start))
  end
end

return room_scripts
