-- Lua names the missing function in a failed call, but not its table. This looks for the name that
-- was meant among the functions that a game can call in that way.
local entities = require "runtime.entities"
local game = require "runtime.game"
local modules = require "runtime.modules"
local native = require "native"
local problems = require "runtime.problems"
local rooms = require "runtime.rooms"

local misspelt = {}

---@param names table<string, boolean>
---@param owner any
---@param depth integer how many levels of tables to look into
local function add_functions(names, owner, depth)
  if type(owner) ~= "table" or depth == 0 then
    return
  end
  for name, value in native.unordered_next, owner do
    if type(name) == "string" then
      names[name] = names[name] or type(value) == "function" or nil
      add_functions(names, value, depth - 1)
    end
  end
end

---@param message string Lua's own
---@return string advice to add to it; empty if there is none
function misspelt.advise(message)
  local how, wrong = message:match("%((%a+) '([%w_]+)'%)$")
  local names = {}
  add_functions(names, string, 1)
  for _, module in ipairs(modules.seen_by_game()) do
    add_functions(names, module, 1)
  end
  if how == "method" then
    add_functions(names, entities.shared, 1)
    add_functions(names, rooms.methods, 1)
    add_functions(names, game.methods, 1)
  elseif how == "field" then
    add_functions(names, { math = math, table = table, utf8 = utf8, coroutine = coroutine }, 2)
    add_functions(names, corbel, 2)
  end
  return wrong and not names[wrong] and problems.suggestion(wrong, names) or ""
end

return misspelt
