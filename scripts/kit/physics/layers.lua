-- Layers by name, and the matrix that says which of them touch or block one another.
local editions = require "runtime.editions"
local native = require "native"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

local layers = {}

local LIMIT = 32
local RULES = { pass = true, touch = true, block = true }
local BUILT_IN = { "default", "player", "enemy", "pickup", "projectile" }
local DEFAULT_MATRIX = {
  player = { default = "touch", enemy = "touch", pickup = "touch" },
  projectile = { default = "touch", enemy = "touch", player = "touch" },
}
-- The layer of crates, which came with edition 0.2.
local PROP_MATRIX = {
  prop = {
    default = "block",
    player = "block",
    enemy = "block",
    projectile = "block",
    prop = "block",
  },
}

---@type table<string, integer> a name keeps its number across reloads, because live bodies hold it
local numbers = native.layers()

---@param name string
---@return boolean fits
local function declare(name)
  local count = 0
  for _ in pairs(numbers) do
    count = count + 1
  end
  numbers[name] = numbers[name] or count < LIMIT and count or nil
  return numbers[name] ~= nil
end

---Checks a layer's name, or a list of them, in a file.
---@param place runtime.Place
---@param names string|string[]|nil
---@return boolean fits
function layers.check(place, names)
  for _, name in pairs(tables.list_of(names)) do
    if not numbers[name] then
      place:report(problems.unknown("layer", name, numbers))
      return false
    end
  end
  return true
end

---@param matrix table<string, table<string, string>>
---@param place runtime.Place
local function apply(matrix, place)
  for name, row in pairs(matrix) do
    for other, rule in pairs(numbers[name] and type(row) == "table" and row or {}) do
      local at = place:at(name):at(other)
      if not RULES[rule] then
        at:report(problems.unknown("layer rule", rule, RULES))
      elseif layers.check(at, other) then
        native.set_layer_rule(name, other, rule)
      end
    end
  end
end

---@param matrix table<string, table<string, string>> the game's
---@param place runtime.Place
function layers.configure(matrix, place)
  for _, name in ipairs(BUILT_IN) do
    declare(name)
  end
  local has_props = editions.has("kind", "crate") and declare("prop")
  for name, row in pairs(matrix) do
    local at = place:at(name)
    local named = schema.check(at, name, "string", "a layer's name")
    if named and schema.check(at, row, "table", name) and not declare(name) then
      at:report(("there can be at most %d layers"):format(LIMIT))
    end
  end
  for name in pairs(numbers) do
    for other in pairs(numbers) do
      native.set_layer_rule(name, other, "pass")
    end
  end
  apply(DEFAULT_MATRIX, place)
  apply(has_props and PROP_MATRIX or {}, place)
  apply(matrix, place)
end

return layers
