-- For `corbel check`: calls of a function that is not there, where it is certain what the owner is.
local editions = require "runtime.editions"
local entities = require "runtime.entities"
local misspelt = require "dev.misspelt"
local modules = require "runtime.modules"
local problems = require "runtime.problems"
local rooms = require "runtime.rooms"
local survey = require "dev.survey"
local tables = require "runtime.tables"
local tokens = require "dev.tokens"

local calls = {}

local is = tokens.is

---@type table<string, boolean>
local games_own = {}

---Whether what ends at this token is called or indexed, and so must not be nil.
---@param list runtime.Token[]
---@param at integer
---@return boolean
local function is_needed(list, at)
  local after = list[at + 1]
  return after ~= nil and (after.type == "string" or after.text:find("^[({[.:]$") ~= nil)
end

---Whether any script defines a field of this name, or tests for it.
---@param name string
---@return boolean
local function is_games_own(name)
  if games_own[name] == nil then
    games_own[name] = survey.defines(name)
      or survey.occurs(name, function(list, at)
        return list[at].type == "string" or not is_needed(list, at)
      end)
  end
  return games_own[name]
end

---Follows the fields after a variable for as long as they lead through plain tables.
---@param list runtime.Token[]
---@param at integer of the variable
---@param owner any its value
---@return string? complaint
function calls.check_path(list, at, owner)
  local path = list[at].text
  while type(owner) == "table" and getmetatable(owner) == nil and is(list[at + 1], ".") do
    at = at + 2
    local name = list[at].text
    if owner[name] == nil and is_needed(list, at) and not is_games_own(name) then
      return ("%s has no '%s'"):format(path, name) .. problems.suggestion(name, owner)
    end
    owner, path = owner[name], path .. "." .. name
  end
end

---@param list runtime.Token[]
---@param at integer of a name
---@return table|false module the kit's, if that is the whole of what is assigned to the name here
local function kit_module_given(list, at)
  if not (is(list[at + 1], "=") and is(list[at + 2], "require")) then
    return false
  end
  local brackets = is(list[at + 3], "(") and 1 or 0
  local name = list[at + 3 + brackets]
  local whole = name and not is_needed(list, at + 3 + 2 * brackets)
  return whole and modules.is_public(name.text) and modules.require_kit(name.text) or false
end

---The kit's modules, by the names that a script gives them and uses for nothing else.
---@param list runtime.Token[]
---@return table<string, table|false>
local function kit_modules(list)
  local by_name = {}
  for at, token in ipairs(list) do
    local field = is(list[at - 1], ".") or is(list[at - 1], ":")
    if token.type == "name" and not field and not is(list[at + 1], ".") then
      by_name[token.text] = by_name[token.text] == nil and kit_module_given(list, at)
    end
  end
  return by_name
end

---@param script runtime.Script
---@param token runtime.Token the method's name
---@return string? complaint
local function check_method(script, token)
  local def = (script.room or script.kind).def
  local shared = script.room and rooms.methods or entities.shared
  if def[token.text] == nil and shared[token.text] == nil and not is_games_own(token.text) then
    -- Release 0.1.0 let this pass, and its games must still check clean.
    local of_room = editions.current ~= "0.1" and misspelt.room_method(token.text)
    local suggestion = of_room or problems.suggestion(token.text, tables.merge(def, shared))
    -- With nothing near, it may be a method whose name was computed.
    return suggestion ~= "" and ("unknown method '%s'"):format(token.text) .. suggestion or nil
  end
end

---@param script runtime.Script
---@param list runtime.Token[] outlined, of a script that compiles
---@param report fun(token: runtime.Token, message?: string)
function calls.run(script, list, report)
  local kit = kit_modules(list)
  for at, token in ipairs(list) do
    if token.type == "name" and not is(list[at - 1], ".") then
      if kit[token.text] then
        report(token, calls.check_path(list, at, kit[token.text]))
      elseif token.text == "self" and is(list[at + 1], ":") and script.own[token.scope.method] then
        report(list[at + 2], check_method(script, list[at + 2]))
      end
    end
  end
end

return calls
