-- Lua names the missing function in a failed call, but not its table. This finds the table from the
-- script's text and the failed function's variables, and looks in it for the name that was meant.
local entities = require "runtime.entities"
local game = require "runtime.game"
local modules = require "runtime.modules"
local native = require "native"
local outline = require "dev.outline"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local rooms = require "runtime.rooms"
local tokens = require "dev.tokens"

local misspelt = {}

local INHERITANCE_LIMIT = 16
local OPENERS = { [")"] = "(", ["]"] = "[" }
local is = tokens.is

---The line that the console is running, which is in no file.
misspelt.console_line = ""

---Where the expression that ends at `last` begins. Nil if it calls anything but `require`, since
---evaluating it again could have effects.
---@param list runtime.Token[] outlined
---@param last integer
---@return integer? first
local function start_of_expression(list, last)
  local token = list[last]
  if token.type == "name" then
    if is(list[last - 1], ".") then
      return start_of_expression(list, last - 2)
    end
    return not is(list[last - 1], ":") and last or nil
  elseif token.type ~= "symbol" or not OPENERS[token.text] then
    return nil
  end
  local open = assert(token.bracket).at
  for at = open + 1, last - 1 do
    if is(list[at], "(") then
      return nil
    end
  end
  if token.text == "]" then
    return start_of_expression(list, open - 1)
  elseif is(list[open - 1], "require") then
    return open - 1
  end
  local is_literal = last == open + 2 and list[open + 1].type == "string"
  local is_call = is(list[open - 2], ".") or is(list[open - 2], ":")
  return is_literal and not is_call and open or nil
end

---The text before the failed call's name, such as "corbel.draw" or "self.enemies[i]".
---@param text string the script
---@param line integer
---@param wrong string
---@return string?
local function owner_expression(text, line, wrong)
  local list, found = outline.of(text), nil
  -- A call may span lines, and Lua may blame any of them.
  for at, token in ipairs(list) do
    local is_field = is(list[at - 1], ".") or is(list[at - 1], ":")
    if is_field and is(token, wrong) and (token.line <= line or not found) then
      found = at
    end
  end
  local first = found and start_of_expression(list, found - 2)
  return first and text:sub(list[first].first, list[found - 2].last)
end

---@param expression string
---@return any value that it had in the function that failed
local function evaluate(expression)
  local globals = native.failed_variable("_ENV") or modules.game_globals()
  local variables = setmetatable({}, {
    __index = function(_, name)
      return native.failed_variable(name) or globals[name]
    end,
  })
  return assert(native.load_text("return " .. expression, "advice", variables))()
end

---The tables in which a value's functions are looked up.
---@param value any
---@return table[]
local function sources_of(value)
  local sources = {}
  if native.is_entity(value) then
    sources = { entities.shared, owners.of(value).def }
  elseif value == game.self then
    sources = { game.methods, game.def }
  elseif rooms.current and value == rooms.current.self then
    sources = { rooms.methods, rooms.current.def }
  end
  for _ = 1, INHERITANCE_LIMIT do
    if type(value) == "table" then
      sources[#sources + 1] = value
    end
    local metatable = getmetatable(value)
    value = type(metatable) == "table" and rawget(metatable, "__index") or nil
  end
  return sources
end

---For a method that an entity lacks.
---@param name string
---@return string? advice
function misspelt.room_method(name)
  return rooms.methods[name] and ("; it is the room's, as in self.room:%s(...)"):format(name) or nil
end

---@param message string Lua's own
---@return string
local function advice_for(message)
  local _, file, line = problems.split(message)
  local wrong = message:match("%(%a+ '([%w_]+)'%)$")
  local folder = native.chunk_path("x"):sub(1, -2)
  local text = file == "console" and misspelt.console_line
    or native.source_text(assert(file):sub(#folder + 1))
  local expression = owner_expression(text or "", assert(line), wrong)
  if not expression then
    return ""
  end
  local owner, names = evaluate(expression), {}
  for _, source in ipairs(sources_of(owner)) do
    for name, value in native.unordered_next, source do
      names[name] = names[name] or type(value) == "function" or nil
    end
  end
  if names[wrong] then
    return ""
  end
  return native.is_entity(owner) and misspelt.room_method(wrong)
    or problems.suggestion(wrong, names)
end

---@param message string Lua's own
---@return string advice to add to it; empty if there is none
function misspelt.advise(message)
  local found, advice = pcall(advice_for, message)
  return found and advice or ""
end

return misspelt
