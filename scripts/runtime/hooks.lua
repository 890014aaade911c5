-- Joins a kind's `init` and `on_` hooks to those of the kind that it extends, so that both run.
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local tables = require "runtime.tables"

local hooks = {}

---@param key any
---@return boolean
local function is_hook(key)
  return key == "init" or type(key) == "string" and key:find("^on_") ~= nil
end

local RELEASE = {
  __close = function(held)
    local record = held.record
    record.holds = record.holds > 1 and record.holds - 1 or nil
    if record.removal and not record.holds then
      record.removal(record)
    end
  end,
}

---Puts off an entity's removal until the result is closed.
---@param entity any
---@return table?
local function hold(entity)
  local record = owners.find(entity)
  if not record then
    return nil
  end
  record.holds = (record.holds or 0) + 1
  return setmetatable({ record = record }, RELEASE)
end

---@param first function
---@param second function
---@return function
local function join_inits(first, second)
  return function(self)
    first(self)
    if owners.find(self) then
      second(self)
    end
  end
end

---A pickup removes itself on a touch, and the later hook must still be able to read it.
---@param first function
---@param second function
---@return function
local function join_handlers(first, second)
  return function(self, other, ...)
    local _ <close> = hold(self)
    local _ <close> = hold(other)
    local earlier = first(self, other, ...)
    local later = second(self, other, ...)
    if later == nil then
      return earlier
    end
    return later
  end
end

---@param own table
---@param place runtime.Place
---@return table<string, boolean>
local function read_replaces(own, place)
  local defined, replaced = {}, {}
  for key, value in pairs(own) do
    defined[key] = is_hook(key) and type(value) == "function" or nil
  end
  for index, name in pairs(type(own.replaces) == "table" and own.replaces or {}) do
    if math.type(index) ~= "integer" or type(name) ~= "string" then
      place:report('replaces must be a list of names, such as { "on_hurt" }')
    elseif not defined[name] then
      local message = "replaces names '%s', which is no `init` or `on_` function of this kind"
      place:report(message:format(name) .. problems.suggestion(name, defined))
    else
      replaced[name] = true
    end
  end
  return replaced
end

---@param fields table a kind's, with its base's merged in
---@param base table
---@param own table what its own file gives
---@param place runtime.Place of that file
---@return table fields a copy, in which each hook that both have runs the base's first
function hooks.join(fields, base, own, place)
  local joined, replaced = tables.merge(fields), read_replaces(own, place:at("replaces"))
  for key, second in pairs(own) do
    local first = base[key]
    local both = type(first) == "function" and type(second) == "function" and first ~= second
    if both and is_hook(key) and not replaced[key] then
      joined[key] = (key == "init" and join_inits or join_handlers)(first, second)
    end
  end
  return setmetatable(joined, getmetatable(fields) or nil)
end

return hooks
