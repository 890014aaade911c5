-- Rooms, kinds, states and triggers may hold fields of the game's own. This tells such a field from
-- a misspelt key of the engine's.
local dev_modules = require "runtime.dev_modules"
local editions = require "runtime.editions"
local problems = require "runtime.problems"
local schema = require "runtime.schema"

local typos = {}

-- Shorter words are two letters apart by chance, as `title` and `tiles` are.
local LONG_WORD = 7
local SPELT_OUT = { width = "w", height = "h" }

local POLL = "read corbel.input in `update`"
-- LÖVE's callbacks, and what to write instead.
local CALLBACKS = {
  load = "a room has `enter`, and a kind has `init`",
  keypressed = POLL,
  keyreleased = POLL,
  mousepressed = POLL,
  mousereleased = POLL,
  gamepadpressed = POLL,
  gamepadreleased = POLL,
}
-- Settings that do nothing at a kind's top level, with the tables that they belong in.
local NESTED = { layer = "`body` or `look`" }
for home, keys in pairs {
  ["`body`"] = "drag mass bounce ignores lock_x lock_y one_ways confined",
  ["`look`"] = "tint alpha glow unlit palette",
} do
  for key in keys:gmatch("%S+") do
    NESTED[key] = home
  end
end

---Whether it is certain that no script reads a field. The answer depends on the text of every
---script, so it may lead to a warning but never to an error.
---@param key any
---@return boolean
function typos.is_unread(key)
  local survey = dev_modules.find("dev.survey")
  if not survey then
    return false
  end
  local surveyed, is_read = pcall(survey.reads, tostring(key))
  return surveyed and not is_read
end

---Whether adding, dropping or changing a letter, or swapping two, makes one name the other.
---@param a string
---@param b string
---@return boolean
local function one_typo_apart(a, b)
  local at = 1
  while at <= #a and a:byte(at) == b:byte(at) do
    at = at + 1
  end
  a, b = a:sub(at), b:sub(at)
  local swapped = a:sub(1, 2):reverse() .. a:sub(3)
  return a:sub(2) == b or a == b:sub(2) or a:sub(2) == b:sub(2) or swapped == b
end

---@param key any
---@param value any
---@param types table<string, runtime.Type> the engine's keys
---@return boolean
local function is_typo(key, value, types)
  local meant = type(key) == "string" and #key > 2 and problems.nearest(key, types)
  if not meant or #meant < 3 or schema.complaint(value, types[meant], key) then
    return false
  end
  local alike = one_typo_apart(key:lower(), meant)
    or key == "on_" .. meant
    or #key >= LONG_WORD and #meant >= LONG_WORD and not key:find("_")
  return alike and typos.is_unread(key)
end

---@param key any
---@param value any
---@param types table<string, runtime.Type>
---@return string? complaint if the key has a meaning, but somewhere else
local function misplaced(key, value, types)
  if editions.current == "0.1" then
    return nil -- its games must still check clean
  elseif CALLBACKS[key] and type(value) == "function" then
    return ("nothing calls '%s'; %s"):format(key, CALLBACKS[key])
  elseif NESTED[key] and types.body then
    return ("nothing reads '%s' here; move it into %s"):format(key, NESTED[key])
  end
end

---Warns of a key that no script reads, if it belongs somewhere else, or if it is nearly one of
---`types` and has a value that would suit that one.
---@param place runtime.Place of the table
---@param what string
---@param key any
---@param value any
---@param types table<string, runtime.Type>
function typos.warn(place, what, key, value, types)
  local short, elsewhere = SPELT_OUT[key], misplaced(key, value, types)
  if types[key] then
    return
  elseif elsewhere and typos.is_unread(key) then
    place:at(key):warn(elsewhere)
  elseif types[short] and type(value) == "number" and typos.is_unread(key) then
    place:at(key):warn(("unknown %s '%s'; did you mean '%s'?"):format(what, key, short))
  elseif is_typo(key, value, types) then
    place:at(key):warn(problems.unknown(what, key, types))
  end
end

return typos
