-- game.lua's table, and the object that scripts know as `self.game`.
local clock = require "runtime.clock"
local editions = require "runtime.editions"
local entities = require "runtime.entities"
local events = require "runtime.events"
local modules = require "runtime.modules"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local public = require "runtime.public"
local schema = require "runtime.schema"
local typos = require "runtime.typos"
local state = require "runtime.state"
local systems = require "runtime.systems"
local tables = require "runtime.tables"

local WIDTH, HEIGHT = 480, 270

---@class runtime.Game: runtime.Owner
---@field fields table all of game.lua's; `def` lacks those that a later edition gives a meaning
---@field declared? table
---@field width integer
---@field height integer
local game = { def = {}, fields = {}, label = "the game", width = WIDTH, height = HEIGHT }
game.DEFAULT_RESOLUTION = { WIDTH, HEIGHT }

game.place = problems.place("game.lua")

local KEYS = {
  corbel = "any", -- editions.select checks it
  title = "string",
  start = "string",
  resolution = "table",
  vars = "table",
  saved = "table",
  events = "table",
  update = "function",
  draw = "function",
}
local LARGEST_SIDE = 8192

game.methods = {}

game.self = setmetatable({}, {
  __index = function(_, key)
    local value = game.fields[key]
    if value == nil then
      return key == "room" and entities.shared.room or game.methods[key]
    end
    return value
  end,
})
owners.add(game)
entities.shared.game = game.self

local built_in = {}

---@param paused boolean
function built_in.pause(_, paused)
  native.changing()
  if schema.expect(paused, "boolean", "pause's argument") ~= clock.paused then
    clock.paused = paused
    events.emit("game_state_changed", paused and "paused" or "playing")
  end
end

---@return boolean
function built_in.paused()
  return clock.paused
end

public.add("corbel.Game", built_in)

---@param resolution? table
local function set_resolution(resolution)
  local width, height = table.unpack(resolution or game.DEFAULT_RESOLUTION, 1, 2)
  for _, side in pairs { width or false, height or false } do
    if schema.complaint(side, "count", "") or side < 1 or side > LARGEST_SIDE then
      local message = "resolution must be { width, height }, whole numbers from 1 to %d"
      return game.place:at("resolution"):report(message:format(LARGEST_SIDE))
    end
  end
  game.width, game.height = math.floor(width), math.floor(height)
end

---Checks `def` and makes it the game's. Keys that are at fault are left out.
---@param def table
function game.configure(def)
  editions.select(def.corbel, game.place:at("corbel"))
  local keys = editions.visible("game_key", systems.gather("game_keys", KEYS))
  local own = {}
  game.fields = schema.check_table(game.place, def, keys, "game", function(key, value)
    own[key] = value
    if type(value) == "function" then
      typos.warn(game.place, "key", key, value, keys)
    elseif typos.is_unread(key) then
      game.place:at(key):warn(problems.unknown("key", key, keys))
    end
  end)
  game.def = editions.engine_view("game_key", tables.assign(game.fields, own))
  if def.start == nil then
    game.place:report("the game needs `start`, the name of its first room")
  end
  set_resolution(game.def.resolution)
  game.methods = public.methods("corbel.Game")
  state.refresh(game)
  events.adopt(game)
  systems.run("configure", game.def, game.place)
end

function game.load()
  local launch = native.launch()
  local def = launch.map and systems.ask("bare_game", launch) or modules.load("game.lua")
  if type(def) ~= "table" then
    error(game.place:describe() .. ": game.lua must return a table, with `start` in it", 0)
  end
  game.configure(def)
end

return game
