-- kit.enemies: makes an enemy's kind from its numbers and the transitions between its states. The
-- shared states are in kit/enemies/behaviours.lua, and the conditions in kit/enemies/senses.lua.
local blows = require "kit.combat.blows"
local defaults = require "kit.enemies.defaults"
local modules = require "runtime.modules"
local native = require "native"
local problems = require "runtime.problems"
local reactions = require "kit.enemies.reactions"
local schema = require "runtime.schema"
local states = require "kit.enemies.states"
local tables = require "runtime.tables"

local enemies = {}

---Calls a function that reads part of a description, and blames its fault on that part's line.
---`return enemies.kind { ... }` is a tail call, which leaves no line of the file on the stack.
---@param keys string[] that lead to the part
---@param read function
---@return any result
local function read_at(keys, read, ...)
  local chunk = modules.running()
  if not chunk then
    return read(...)
  end
  local passed, result = pcall(read, ...)
  if not passed then
    local place = problems.place(chunk, table.unpack(keys))
    error(place:describe() .. ": " .. problems.cause(result), 0)
  end
  return result
end

---Makes an entity kind. With `extends`, it changes only what it names.
---@param enemy corbel.Enemy
---@return corbel.Kind
function enemies.kind(enemy)
  read_at({}, schema.expect, enemy, "table", "the enemy")
  -- A key that no game would choose tells enemies from other kinds.
  ---@type table<string, any>
  local kind = { ["kit.enemy"] = true, states = {} }
  if not enemy.extends then
    kind.initial, kind.body = "move", { layer = "enemy" }
    kind.states.dead = states.build("dead", {})
    tables.assign(kind, defaults, reactions)
    kind["kit.base"] = reactions
  end
  for key, value in pairs(enemy) do
    if key == "states" then
      for name, state in pairs(read_at({ key }, schema.expect, value, "table", key)) do
        kind.states[name] = read_at({ key, name }, states.build, name, state)
      end
    elseif key == "body" and kind.body then
      tables.assign(kind.body, read_at({ key }, schema.expect, value, "table", key))
    else
      kind[key] = value
    end
  end
  return kind
end

---Hurts the entities in the region that the attacker may hit, unless a wall is in between.
---@param attacker corbel.Entity an enemy, which hurts only the player; or the player
---@param region corbel.Region
---@param hit corbel.Hit
---@return corbel.Entity[] victims
function enemies.strike(attacker, region, hit)
  if not native.is_entity(attacker) then
    error("strike's attacker must be an entity, not " .. type(attacker))
  end
  schema.expect(schema.expect(hit, "table", "the hit").damage, "nonnegative", "damage")
  return blows.strike(attacker, region, hit)
end

---@param shot corbel.Entity
---@param other corbel.Entity
---@return boolean landed
function enemies.shot_hits(shot, other)
  if not native.is_entity(shot) or not native.is_entity(other) then
    error("shot_hits takes two entities: the shot, and what it has touched")
  end
  return blows.touch(shot, other)
end

enemies.far_outside = blows.far_outside

return enemies
