-- What a room's script can ask of its map.
local native = require "native"
local owners = require "runtime.owners"
local schema = require "runtime.schema"
local zones = require "kit.level.zones"

local methods = {}

---@param self corbel.Room
---@return integer?
local function level_of(self)
  return (owners.of(self) --[[@as runtime.Room]]).level
end

---@param class? string
---@return corbel.MapObject[]
function methods:objects(class)
  schema.expect(class, "string|nil", "the class")
  local level, found = level_of(self), {}
  for _, object in ipairs(level and native.level_objects(level) or {}) do
    if not class or object.class and object.class:lower() == class:lower() then
      found[#found + 1] = object
    end
  end
  return found
end

---@param name string|{ id: string }
---@return corbel.MapObject?
function methods:object(name)
  schema.expect(name, "string|table", "the name")
  return (
    zones.find(owners.of(self) --[[@as runtime.Room]], name)
  )
end

---@param layer? string
---@return table
function methods:properties(layer)
  local level = level_of(self)
  return level and native.level_properties(level, layer) or {}
end

---@param layer string
---@param x number
---@param y number
---@return { class: string?, properties: table }?
function methods:tile(layer, x, y)
  local level = level_of(self)
  return level and native.level_tile(level, layer, x, y) or nil
end

return methods
