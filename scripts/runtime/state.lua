-- The tables that outlive a reload, and how they take on new defaults.
local classes = require "runtime.classes"
local native = require "native"
local public = require "runtime.public"
local schema = require "runtime.schema"

local state = {}

---@type table<string, table> corbel.keep's tables
state.kept = {}
---Tables that outlive a reload but are left out of the state's hash. They are for what a reload
---itself sets: a recording has no reloads, and must still match for as long as the game plays the
---same.
---@type table<string, table>
state.unhashed = {}
---@type table<string, table> each room's `saved`, by id
state.saved_by_room = {}

---@type table<string, table> the defaults that each kept table was last given
local declared = {}

---The usual case, which needs no order and no note of what has been copied.
---@param value table
---@return table? copy nil if it holds a table or has a metatable
local function copy_flat(value)
  local copy = {}
  for key, item in native.unordered_next, value do
    if type(item) == "table" then
      return nil
    end
    copy[key] = item
  end
  return getmetatable(value) == nil and copy or nil
end

---@generic T
---@param value T
---@param copies? table
---@return T
function state.copy(value, copies)
  if type(value) ~= "table" or native.is_entity(value) then
    return value
  end
  local flat = not copies and copy_flat(value)
  if flat then
    return flat
  end
  copies = copies or {}
  if not copies[value] then
    local copy = {}
    copies[value] = copy
    for key, item in native.raw_pairs(value) do
      copy[key] = state.copy(item, copies)
    end
    setmetatable(copy, getmetatable(value) or nil)
  end
  return copies[value]
end

---Gives `values` the fields that `defaults` has gained since `before`. A field that a script has
---cleared stays clear, and a list that exists is left alone.
---@param values table
---@param defaults? table
---@param before? table
---@param visited? table
---@return table values
function state.add_defaults(values, defaults, before, visited)
  visited = visited or {}
  visited[values] = true
  for key, default in native.raw_pairs(defaults or {}) do
    local old = before and before[key]
    local value = values[key]
    if value == nil and old == nil then
      values[key] = state.copy(default)
    elseif type(value) == "table" and type(default) == "table" and default[1] == nil then
      if not visited[value] and not native.is_entity(value) then
        state.add_defaults(value, default, type(old) == "table" and old or nil, visited)
      end
    end
  end
  return values
end

---Brings an owner's `vars` and `saved` up to date with its script.
---@param owner runtime.Room|runtime.Game
function state.refresh(owner)
  local before = owner.declared or {}
  owner.declared = { vars = state.copy(owner.def.vars), saved = state.copy(owner.def.saved) }
  for _, key in ipairs { "vars", "saved" } do
    owner.self[key] = state.add_defaults(rawget(owner.self, key) or {}, owner.def[key], before[key])
  end
end

---@param name string
---@return table?
function state.defaults_of(name)
  return declared[name]
end

---@generic T: table
---@param name string
---@param defaults? T
---@return T
function state.keep(name, defaults)
  schema.expect(name, "string", "the name")
  schema.expect(defaults, "table|nil", "the defaults")
  state.kept[name] = state.add_defaults(state.kept[name] or {}, defaults, declared[name])
  declared[name] = state.copy(defaults) or declared[name]
  -- Play rearranges a kept table, so a place in it cannot name a class.
  classes.ignore(state.kept[name])
  return state.kept[name]
end

public.add("corbel", { keep = state.keep })

return state
