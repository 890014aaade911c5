-- Which moves the player has. Those gained or lost in play override game.lua's choice.
local field_types = require "runtime.field_types"
local kinds = require "runtime.kinds"
local native = require "native"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local state = require "runtime.state"
local tables = require "runtime.tables"
local tuning = require("kit.player.tuning").values

local abilities = {}

local BUILT_IN = [[jump air_jump crouch drop_through ladder dash attack
  wall_slide wall_grab wall_jump ledge_climb]]

local progress = state.keep("kit.progress", { abilities = {} })

---A state that the game adds is an ability too.
---@param def table the player's kind
---@return table<string, boolean>
local function names_of(def)
  local names = tables.set_of(BUILT_IN)
  names.swim = def.states and def.states.swim and true
  for name, each in pairs(def.states or {}) do
    names[name] = names[name] or type(each) == "table" and each.when ~= nil or nil
  end
  return names
end

---@param def table the player's kind
---@param place runtime.Place of game.lua's list
function abilities.check(def, place)
  local types = {}
  for name in pairs(names_of(def)) do
    types[name] = "boolean"
  end
  schema.check_table(place, tuning.abilities, types, "ability")
end

---@param name string
---@return boolean
function abilities.has(name)
  local changed = progress.abilities[name]
  if changed == nil then
    return tuning.abilities[name] ~= false
  end
  return changed ~= false
end

---@param self corbel.Player
---@param name any
local function expect_name(self, name)
  if not native.is_entity(self) then
    error("call this with a colon, on the player")
  end
  local names = names_of(self)
  if not names[schema.expect(name, "string", "the ability")] then
    error(problems.unknown("ability", name, names))
  end
end

---@param self corbel.Player
---@param name string
---@return boolean
function abilities.has_ability(self, name)
  expect_name(self, name)
  return abilities.has(name)
end

---@param self corbel.Player
---@param name string
---@param on boolean
function abilities.set_ability(self, name, on)
  native.changing()
  expect_name(self, name)
  progress.abilities[name] = schema.expect(on, "boolean", "set_ability's second argument")
end

---What is wrong with a name that will be given to `set_ability`, if the kit's is the one in use.
---@param name any
---@return string?
function abilities.complaint(name)
  local def = kinds.get("player").def
  local names = def.set_ability == abilities.set_ability and names_of(def)
  return names and not names[name] and problems.unknown("ability", name, names) or nil
end

field_types.named.ability = abilities.complaint

return abilities
