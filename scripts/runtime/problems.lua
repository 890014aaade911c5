-- Faults in a game's data. Each is reported at a place in a file: in play it is raised, and under
-- `corbel check` it is collected, so code that reports one must be able to carry on.
local native = require "native"

local problems = {}

---@type string[]?
local collected

---@class runtime.Place
---@field chunk? string a script, in which the line is found by looking for `keys` in turn
---@field keys string[]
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
  keys[#keys + 1] = type(key) == "string" and key or nil
  return setmetatable({ chunk = self.chunk, fixed = self.fixed, keys = keys }, Place)
end

---Tables do not remember their lines, so this finds each key in the text, after the one before.
---@param text string
---@param keys string[]
---@return integer
local function find_line(text, keys)
  text = text:gsub("%-%-[^\n]*", "")
  local at = 1
  for _, key in ipairs(keys) do
    local word = "%f[%w_]" .. key:gsub("%p", "%%%0")
    at = text:find(word .. "[\"'%]]*%s*[=(]", at) or text:find(word .. "%f[^%w_]", at) or at
  end
  return select(2, text:sub(1, at):gsub("\n", "")) + 1
end

---@return string
function Place:describe()
  if self.fixed then
    return self.fixed
  end
  local line = find_line(native.source_text(self.chunk) or "", self.keys)
  return ("%s:%d"):format(native.chunk_path(self.chunk), line)
end

---@param message string
function Place:report(message)
  problems.report(self:describe() .. ": " .. message)
end

---Play goes on, but `corbel check` counts it.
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
  collected[#collected + 1] = text
end

---Calls a function that checks data by raising, and reports its complaint at `place`.
---@param place runtime.Place
---@param check function
---@return boolean passed
---@return any result
function problems.try(place, check, ...)
  local passed, result = pcall(check, ...)
  if not passed then
    place:report((tostring(result):gsub("^[^\n]-%.lua:%d+: ", "")))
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
    list[#list + 1] = type(name) == "string" and name or nil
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

---"unknown state 'wlak'; did you mean 'walk'?"
---@param what string
---@param name any
---@param names table a list of names, or a table keyed by them
---@return string
function problems.unknown(what, name, names)
  local message = ("unknown %s '%s'"):format(what, tostring(name))
  local nearest, list = problems.nearest(name, names), as_list(names)
  if nearest then
    return ("%s; did you mean '%s'?"):format(message, nearest)
  elseif #list > 0 and #list <= 10 then
    return ("%s; use one of %s"):format(message, table.concat(list, ", "))
  end
  return message
end

return problems
