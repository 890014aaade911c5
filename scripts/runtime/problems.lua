-- Faults in a game's data. Each is reported at a place in a file: in play it is raised, and under
-- `corbel check` it is collected, so code that reports one must be able to carry on.
local dev_modules = require "runtime.dev_modules"
local native = require "native"

local problems = {}

local MOST_NAMES_LISTED = 24

---@type string[]?
local collected

---@class runtime.Place
---@field chunk? string a script, in which `keys` lead to the line
---@field keys (string|integer)[]
---@field fixed? string "path:line", where that is known already
local Place = {}
Place.__index = Place

---@param chunk string such as "rooms/hall.lua"
---@param ... string the keys that lead to the value
---@return runtime.Place
function problems.place(chunk, ...)
  return setmetatable({ chunk = chunk, keys = { ... } }, Place)
end

---@param text string "path:line", or a path and an object's name
---@return runtime.Place
function problems.fixed_place(text)
  return setmetatable({ fixed = text, keys = {} }, Place)
end

---@param key any
---@return runtime.Place
function Place:at(key)
  local keys = { table.unpack(self.keys) }
  if type(key) == "string" or math.type(key) == "integer" then
    keys[#keys + 1] = key
  end
  return setmetatable({ chunk = self.chunk, fixed = self.fixed, keys = keys }, Place)
end

---@return string place "path:line", or the path alone in a packed game
function Place:describe()
  if self.fixed then
    return self.fixed
  end
  local key_lines = dev_modules.find("dev.key_lines")
  if not key_lines then
    return native.chunk_path(self.chunk)
  end
  local line = key_lines.find(native.source_text(self.chunk) or "", self.keys)
  return ("%s:%d"):format(native.chunk_path(self.chunk), line)
end

---@param message string
function Place:report(message)
  problems.report(self:describe() .. ": " .. message)
end

---Prints a warning in play. Under `corbel check` it counts as a problem.
---@param message string
function Place:warn(message)
  if collected then
    self:report(message)
  else
    native.warn(self:describe() .. ": warning: " .. message)
  end
end

---Stands in for a place in a file, where the fault is in a function's argument.
---@type runtime.Place
problems.CALLER = {
  keys = {},
  at = function(self)
    return self
  end,
  report = function(_, message)
    error(message)
  end,
}

---Puts a name in front of whatever is reported at a place.
---@param place runtime.Place
---@param label string
---@return runtime.Place
function problems.labelled(place, label)
  return {
    keys = {},
    at = function(_, key)
      return problems.labelled(place:at(key), label)
    end,
    report = function(_, message)
      place:report(label .. ": " .. message)
    end,
  }
end

---@param text string a whole message, with its place
function problems.report(text)
  if not collected then
    error(text, 0)
  end
  collected[#collected + 1] = text:match("[^\n]*") -- without any traceback
end

---Takes the "file:line: " off the front of a message.
---@param message any
---@return string cause the whole message, if it names no line
---@return string? file
---@return integer? line
function problems.split(message)
  local file, line, cause = tostring(message):match("^([^\n]-):(%d+): (.*)$")
  return cause or tostring(message), file, line and math.tointeger(tonumber(line))
end

---A message without the script's line that Lua put in front. A place in a map or a sheet stays.
---@param message any
---@return string
function problems.cause(message)
  local cause, file = problems.split(message)
  return file and file:find("%.lua$") and cause or tostring(message)
end

---Calls a function that checks data by raising, and reports its complaint at `place`.
---@param place runtime.Place
---@param check function
---@return boolean passed
---@return any result
function problems.try(place, check, ...)
  local passed, result = pcall(check, ...)
  if not passed then
    place:report(problems.cause(result))
  end
  return passed, result
end

---From now on problems go into the returned list.
---@return string[]
function problems.collect()
  collected = {}
  return collected
end

---@param names table a list of names, or a table keyed by them
---@return string[]
local function as_list(names)
  if type(rawget(names, 1)) == "string" then
    return names
  end
  local list = {}
  for name in native.unordered_next, names do
    if type(name) == "string" then
      list[#list + 1] = name
    end
  end
  table.sort(list)
  return list
end

---@param name any
---@param names table a list of names, or a table keyed by them
---@return string?
function problems.nearest(name, names)
  return native.nearest(tostring(name), as_list(names))
end

---@param name any
---@param names table a list of names, or a table keyed by them
---@return string ending "; did you mean 'walk'?", or empty
function problems.suggestion(name, names)
  local nearest = problems.nearest(name, names)
  return nearest and ("; did you mean '%s'?"):format(nearest) or ""
end

---"unknown state 'wlak'; did you mean 'walk'?"
---@param what string
---@param name any
---@param names table a list of names, or a table keyed by them
---@return string
function problems.unknown(what, name, names)
  local message = ("unknown %s '%s'"):format(what, tostring(name))
  local suggestion, list = problems.suggestion(name, names), as_list(names)
  if suggestion == "" and #list > 0 and #list <= MOST_NAMES_LISTED then
    return ("%s; use one of %s"):format(message, table.concat(list, ", "))
  end
  return message .. suggestion
end

return problems
