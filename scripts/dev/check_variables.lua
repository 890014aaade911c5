-- For `corbel check`: variables that strict globals would refuse in play.
local calls = require "dev.check_calls"
local modules = require "runtime.modules"
local outline = require "dev.outline"
local strict = require "dev.strict"
local survey = require "dev.survey"
local tables = require "runtime.tables"
local tokens = require "dev.tokens"
local variables = require "dev.variables"

local check_variables = {}

local is = tokens.is

local STARTS_VALUE = tables.set_of "= ( , { return or"

---Whether the game passes this global's name to `rawset` or `rawget`, and so uses it on purpose.
---@param name string
---@return boolean
local function reached_raw(name)
  local function is_raw_key(list, at)
    return is(list[at - 1], ",")
      and (is(list[at - 2], "_G") or is(list[at - 2], "_ENV"))
      and (is(list[at - 4], "rawset") or is(list[at - 4], "rawget"))
  end
  local function sets_computed_key(list, at)
    return list[at + 4] and is_raw_key(list, at + 4) and list[at + 4].type ~= "string"
  end
  local function is_string_or_key(list, at)
    local key = is(list[at + 1], "=") and (is(list[at - 1], "{") or is(list[at - 1], ","))
    return key or list[at].type == "string"
  end
  return survey.occurs(name, is_raw_key)
    or survey.occurs("rawset", sets_computed_key) and survey.occurs(name, is_string_or_key)
end

---Whether the name is never reached, as the second is in `table.unpack or unpack`.
---@param list runtime.Token[]
---@param at integer
---@return boolean
local function is_fallback(list, at)
  local path, first = outline.path_to(list, at - 2)
  local before = list[first - 1]
  if not (path and is(list[at - 1], "or") and before and STARTS_VALUE[before.text]) then
    return false
  end
  local value = modules.game_globals()
  for key in path:gmatch("[^.]+") do
    value = type(value) == "table" and rawget(value, key)
  end
  return value and true or false
end

---@param list runtime.Token[]
---@param use runtime.Use
---@param loaded boolean the file's top level has run to its end
---@return boolean
local function is_excused(list, use, loaded)
  local scope = list[use.at].scope --[[@as runtime.Scope]]
  return loaded and scope.line == 0 or outline.caught(scope) or is_fallback(list, use.at)
end

---@param list runtime.Token[] outlined, of a script that compiles
---@param loaded boolean
---@param report fun(token: runtime.Token, message?: string)
function check_variables.run(list, loaded, report)
  local globals, raw = modules.game_globals(), {}
  for _, use in ipairs(variables.globals(list)) do
    local token = list[use.at]
    local name, value = token.text, rawget(globals, token.text)
    local excused = is_excused(list, use, loaded)
    if not excused and value ~= nil then
      report(token, calls.check_path(list, use.at, value))
    elseif not excused then
      if raw[name] == nil then
        raw[name] = reached_raw(name)
      end
      if not raw[name] then
        report(token, strict.complaint(globals, name, use.assigned, list, use))
      end
    end
  end
end

return check_variables
