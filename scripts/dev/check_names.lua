-- For `corbel check`: checks the names of kinds, rooms, states and so on that are written in a
-- script's functions, where only playing would reach them. A string that might mean something else
-- is skipped.
local editions = require "runtime.editions"
local check_text = require "dev.check_text"
local files = require "dev.check_files"
local game = require "runtime.game"
local input = require "runtime.input"
local kinds = require "runtime.kinds"
local modules = require "runtime.modules"
local native = require "native"
local outline = require "dev.outline"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local settings = require "runtime.settings"
local survey = require "dev.survey"

local names = {}

---@class runtime.Script
---@field chunk string
---@field room? runtime.Room
---@field kind? runtime.Kind
---@field own table<runtime.Scope, boolean> the functions that are given that room or entity
---@field updates table<runtime.Scope, boolean> those of a kind's states, which return a state

local TAKES_BLEND = { "%.switch$", "^corbel%.camera%.set$" }

---@type table<string, runtime.Room>
local rooms_by_chunk = {}
---@type table<string, boolean>
local all_areas = {}
---@type table<string, boolean>
local defined = {}

---@param room runtime.Room
function names.note_room(room)
  rooms_by_chunk[room.place.chunk] = room
  for name in pairs(room.areas) do
    all_areas[name] = true
  end
end

---@param what string
---@param name string
---@param known table
---@return string?
local function among(what, name, known)
  return not known[name] and problems.unknown(what, name, known) or nil
end

---@param run function
---@return string?
local function failure_of(run, ...)
  local ok, message = pcall(run, ...)
  if ok then
    return nil
  end
  -- A fault in a file that was asked for is reported with that file.
  local cause, file = problems.split(message)
  return (not file or file:find("^corbel/")) and cause or nil
end

---@param list string[]
---@return table<string, boolean>
local function as_set(list)
  local set = {}
  for _, name in ipairs(list) do
    set[name] = true
  end
  return set
end

---Whether a call is the room's method, and not one of that name that the game wrote.
---@param callee string
---@return boolean
local function on_a_room(callee)
  local owner, method = callee:match("^(.*):(.*)$")
  if defined[method] == nil then
    defined[method] = survey.defines(method)
  end
  return not defined[method] or owner:find("room$") ~= nil
end

---@param name string
---@param script runtime.Script
---@param callee string
---@param own boolean
---@return string|false|nil
local function unknown_kind(name, script, callee, own)
  local unknown = (own and script.room or on_a_room(callee))
    and not select(2, pcall(kinds.find, name))
  return unknown and among("kind", name, as_set(kinds.names()))
end

---@param name string
---@param script runtime.Script
---@return string|false|nil
local function unknown_area(name, script)
  local elsewhere = not script.chunk:find("^rooms/") and not script.chunk:find("^tests/")
  local areas = script.room and script.room.areas or elsewhere and all_areas
  return areas and among("area", name, areas)
end

---@param name string
---@param kind? runtime.Kind|false
---@return string|false|nil
local function unknown_state(name, kind)
  if not kind then
    return nil
  end
  local states = kind.def.states or {}
  local complaint = among("state", name, states)
  -- One that others extend may name their states, so only a near miss counts.
  local excused = complaint and not problems.nearest(name, states) and survey.extends(kind.name)
  return not excused and complaint
end

---@param name string
---@return runtime.Kind? nil too if it does not load
local function kind_named(name)
  local loaded, kind = pcall(kinds.find, name)
  return loaded and kind or nil
end

---By the pattern of a call, what is wrong with its first argument. `own` says that the call is on
---`self`, and that this is the script's room or entity.
---@type table<string, fun(name: string, script: runtime.Script, callee: string, own: boolean): any>
local CALLS = {
  [":spawn$"] = unknown_kind,
  [":all$"] = unknown_kind,
  [":go$"] = function(name, script, callee, own)
    local ours = own and script.room or on_a_room(callee)
    return ours and not select(2, pcall(room_scripts.find, name)) and room_scripts.unknown(name)
  end,
  ["director%.switch$"] = unknown_area,
  [":play$"] = function(name, script, callee, own)
    local scenes = script.room and (script.room.def.cutscenes or {})
    -- Any other `self` may be an entity, playing a clip.
    local likely = scenes and callee == "self:play" and problems.nearest(name, scenes)
    local ours = own or likely or callee:find("room:play$")
    return scenes and ours and among("cutscene", name, scenes)
  end,
  ["^self:set_state$"] = function(name, script, _, own)
    return unknown_state(name, own and script.kind)
  end,
  ["^corbel%.text$"] = check_text.key,
  ["^require$"] = function(name)
    return failure_of(modules.game_globals().require, name)
  end,
}
for _, call in ipairs { "held", "pressed", "released", "axis", "consume", "value" } do
  CALLS["input%." .. call .. "$"] = function(name, _, callee)
    return (callee:find("^corbel%.") or not survey.defines(call)) and failure_of(input.bit, name)
  end
end
for _, call in ipairs { "get", "set", "adjust", "describe" } do
  CALLS["^corbel%.settings%." .. call .. "$"] = function(name)
    return editions.added("game_key", "settings") and failure_of(settings.describe, name)
  end
end

---Marks the scope in the script's text at which a function was written.
---@param marks table<runtime.Scope, boolean>
---@param body any
---@param chunk string
---@param functions runtime.Scope[]
---@param key any the name that it goes by, which tells apart several on one line
local function mark(marks, body, chunk, functions, key)
  if type(body) ~= "function" then
    return
  end
  local where, first, last = native.defined_at(body)
  local found = {}
  for _, scope in ipairs(where == chunk and functions or {}) do
    if scope.line == first and scope.last_line == last then
      found[#found + 1] = scope
    end
  end
  for _, scope in ipairs(found) do
    marks[scope] = marks[scope] or #found == 1 or scope.name == key
  end
end

---@param chunk string
---@param functions runtime.Scope[]
---@return runtime.Script
function names.read_script(chunk, functions)
  local name = chunk:match("^entities/([^/]*)%.lua$")
  local script = { chunk = chunk, room = rooms_by_chunk[chunk], own = {}, updates = {} }
  script.kind = name and kind_named(name)
  local function mark_all(holder, depth)
    for key, value in pairs(type(holder) == "table" and holder or {}) do
      mark(script.own, value, chunk, functions, key)
      if depth > 0 then
        mark_all(value, depth - 1)
      end
    end
  end
  local def = (script.room or script.kind or { def = {} }).def
  mark_all(def, 0)
  for _, key in ipairs { "cutscenes", "triggers", "cameras", "events", "states" } do
    mark_all(def[key], 1)
  end
  for _, state in pairs(script.kind and type(def.states) == "table" and def.states or {}) do
    mark(script.updates, type(state) == "table" and state.update, chunk, functions, "update")
  end
  return script
end

local BEFORE_RESULT = { ["return"] = true, ["and"] = true, ["or"] = true }

---@param list runtime.Token[]
---@param at integer
---@return boolean?
local function is_result(list, at)
  local after = list[at + 1]
  local whole = after and (after.type == "name" and after.text ~= "and" or after.text == ";")
  return list[at].returned and BEFORE_RESULT[list[at - 1].text] and whole
end

---For a string that is assigned to a key or a field, or compared with one.
---@param script runtime.Script
---@param list runtime.Token[]
---@param at integer
---@return string|false|nil
local function value_complaint(script, list, at)
  local token, path = list[at], outline.path_to(list, at - 2) or ""
  if path == "self.state" then
    local kind = script.own[token.scope.method] and script.kind
    return kind and kind.def.states and unknown_state(token.text, kind)
  end
  local options = token.bracket and token.bracket.text == "{" and token.bracket.outer
  local callee = options and options.callee or ""
  if options and path == "state" and callee:find(":spawn$") and on_a_room(callee) then
    local first = list[options.at + 1]
    local kind = first.type == "string" and kind_named(first.text)
    return kind and kind.def.initial and unknown_state(token.text, kind)
  elseif path == "area" and callee == "corbel.camera.set" then
    return unknown_area(token.text, script)
  elseif path == "font" and (callee:find("draw%.text$") or callee:find("draw%.measure$")) then
    local fonts = game.def.fonts
    return type(fonts) == "table" and among("font", token.text, fonts)
  elseif path == "blend" and outline.within(token, TAKES_BLEND) then
    local profiles = require("kit.director.profiles").all()
    return not script.chunk:find("^tests/") and among("blend", token.text, profiles)
  end
end

---@param script runtime.Script
---@param list runtime.Token[]
---@param at integer of a string
---@return string|false|nil
local function complaint_at(script, list, at)
  local token, callee = list[at], outline.callee_of(list, at) or ""
  for pattern, check in pairs(CALLS) do
    if callee:find(pattern) then
      local own = callee:find("^self:") and script.own[token.scope.method] or false
      return check(token.text, script, callee, own)
    end
  end
  if script.updates[token.scope] and is_result(list, at) then
    return unknown_state(token.text, script.kind)
  end
  local before, after = list[at - 1], list[at + 1]
  local is_value = before and before.type == "symbol" and before.text:find("^[=~]?=$")
  local whole = not after or after.type == "name" or after.text:find("^[,;})]$")
  return is_value and whole and value_complaint(script, list, at) or files.check(list, at)
end

---@param script runtime.Script
---@param list runtime.Token[]
---@param report fun(token: runtime.Token, message: string)
function names.check_script(script, list, report)
  for at, token in ipairs(list) do
    local plain = token.type == "string" and not token.text:find("\\[%dxuz]")
    local complaint = plain and not outline.caught(token) and complaint_at(script, list, at)
    if complaint and files.is_only_warned_of(token.text) then
      local path = native.chunk_path(script.chunk)
      native.warn(("%s:%d: warning: %s"):format(path, token.line, complaint))
    elseif complaint then
      report(token, complaint)
    end
  end
end

return names
