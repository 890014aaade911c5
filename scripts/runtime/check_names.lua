-- For `corbel check`: names written out in a script's functions, which only playing would reach.
local input = require "runtime.input"
local kinds = require "runtime.kinds"
local modules = require "runtime.modules"
local native = require "native"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local tokens = require "runtime.tokens"

local names = {}

local ASSET_ENDINGS = {}
for ending in ("png jpg wav ogg ttf otf json tmx tmj ldtk world"):gmatch("%S+") do
  ASSET_ENDINGS[ending] = true
end

---@type table<string, runtime.Room> by their scripts' chunks
local rooms_by_chunk = {}
---@type table<string, boolean>
local all_areas = {}

---@param room runtime.Room
function names.note_room(room)
  rooms_by_chunk[room.place.chunk] = room
  for name in pairs(room.areas) do
    all_areas[name] = true
  end
end

---@param what string
---@param name string
---@param known table keyed by name
---@return string?
local function among(what, name, known)
  return not known[name] and problems.unknown(what, name, known) or nil
end

---@param run function
---@return string? message if it raised
local function failure_of(run, ...)
  local ok, message = pcall(run, ...)
  return not ok and tostring(message):gsub("^corbel/%S-%.lua:%d+: ", "") or nil
end

---@param chunk string
---@return runtime.Kind?
local function kind_of(chunk)
  local name = chunk:match("^entities/([^/]*)%.lua$")
  local ok, kind = pcall(kinds.find, name or "")
  return name and ok and kind or nil
end

---Each takes the text of the string that follows its pattern, and returns what is wrong with it.
---@type table<string, fun(name: string, chunk: string): string?>
local AFTER = {
  [":spawn%(?$"] = function(name)
    local exists = select(2, pcall(kinds.find, name))
    return not exists and problems.unknown("kind", name, kinds.names()) or nil
  end,
  [":go%(?$"] = function(name)
    return not select(2, pcall(room_scripts.find, name)) and room_scripts.unknown(name) or nil
  end,
  ["director%.switch%(?$"] = function(name, chunk)
    local room = rooms_by_chunk[chunk]
    return (room or not chunk:find("^rooms/"))
        and among("area", name, room and room.areas or all_areas)
      or nil
  end,
  [" self:play%(?$"] = function(name, chunk)
    local room = rooms_by_chunk[chunk]
    return room and among("cutscene", name, room.def.cutscenes or {})
  end,
  [" self:set_state%(?$"] = function(name, chunk)
    local kind = kind_of(chunk)
    return kind and among("state", name, kind.def.states or {})
  end,
  ["[{,;]blend=$"] = function(name)
    return failure_of(require("kit.director.profiles").get, name)
  end,
  [" require%(?$"] = function(name)
    return failure_of(modules.game_globals().require, name)
  end,
}
for _, call in ipairs { "held", "pressed", "released", "axis" } do
  AFTER["input%." .. call .. "%(?$"] = function(name)
    return failure_of(input.bit, name)
  end
end

---@param name string
---@return string?
local function check_asset(name)
  if not ASSET_ENDINGS[name:match("^[^%%\n]*[^%%/.\n]%.(%a+)$")] then
    return nil
  end
  local chunk = name:gsub("^kit:", "corbel/../content/kit/"):gsub("\\", "/")
  local folder, file = chunk:match("^(.-)([^/]*)$")
  local siblings = native.list(folder)
  for _, sibling in ipairs(siblings) do
    if sibling:lower() == file:lower() then
      return nil
    end
  end
  local nearest = problems.nearest(file, siblings)
  return ("no such file '%s'"):format(name)
    .. (nearest and ("; did you mean '%s'?"):format(nearest) or "")
end

---The tokens before `at`, with a space before each name that begins an expression.
---@param list runtime.Token[]
---@param at integer
---@return string
local function context_of(list, at)
  local text = ""
  for index = math.max(at - 4, 1), at - 1 do
    local token = list[index]
    local begins = token.type == "name" and (token.text == "self" or token.text == "require")
    text = text .. (begins and " " or "") .. (token.type == "string" and '""' or token.text)
  end
  return text
end

---The lines of a kind's state updates, where a returned string is a state's name.
---@param kind runtime.Kind?
---@param chunk string
---@return table<integer, boolean>
local function update_lines(kind, chunk)
  local lines = {}
  for _, state in pairs(kind and type(kind.def.states) == "table" and kind.def.states or {}) do
    if type(state) == "table" and type(state.update) == "function" then
      local where, first, last = native.defined_at(state.update)
      for line = first, where == chunk and last or 0 do
        lines[line] = true
      end
    end
  end
  return lines
end

---@param list runtime.Token[]
---@param at integer
---@return boolean
local function is_returned(list, at)
  local before, after = list[at - 1], list[at + 1]
  if tokens.is(before, "and") or tokens.is(before, "or") then
    local first = at
    while
      list[first - 1]
      and list[first - 1].line == list[at].line
      and list[first].text ~= "return"
    do
      first = first - 1
    end
    return tokens.is(list[first], "return") and not (after and after.text:find("^[=~]=$"))
  end
  return tokens.is(before, "return") and not (after and after.text:find("^[=~]=$"))
end

---@param chunk string
---@param report fun(line: integer, message: string)
function names.check_script(chunk, report)
  local list, kind = tokens.of(native.source_text(chunk) or ""), kind_of(chunk)
  local in_update = update_lines(kind, chunk)
  for at, token in ipairs(list) do
    local whole = not tokens.is(list[at - 1], "..") and not tokens.is(list[at + 1], "..")
    if token.type == "string" and whole then
      local context = context_of(list, at)
      local complaint = check_asset(token.text)
      for pattern, check in pairs(AFTER) do
        complaint = complaint or context:find(pattern) and check(token.text, chunk)
      end
      if kind and in_update[token.line] and is_returned(list, at) then
        complaint = complaint or among("state", token.text, kind.def.states)
      end
      if complaint then
        report(token.line, complaint)
      end
    end
  end
end

return names
