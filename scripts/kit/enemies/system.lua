-- Checks enemies' kinds, and clears away those that have fallen out of the room.
local blows = require "kit.combat.blows"
local damage = require "kit.damage"
local defaults = require "kit.enemies.defaults"
local entities = require "runtime.entities"
local kinds = require "runtime.kinds"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

---@type runtime.System
local system = { only_for = "kit.enemy" }

local SWEEP_TICKS = 30
local TYPES = { number = "nonnegative", boolean = "boolean" }

---@type table<runtime.Kind, boolean>
local checked = {}

---@param kind runtime.Kind
local function check_spawned_kinds(kind)
  for _, key in ipairs { "projectile", "loot" } do
    local value = kind.def[key]
    for _, name in ipairs(tables.list_of(value)) do
      if type(name) ~= "string" or not kinds.find(name) then
        kind.place:at(key):report(problems.unknown("kind", name, kinds.names()))
      end
    end
  end
end

function system.check_kind(kind)
  local def = kind.def
  if not def["kit.enemy"] or checked[kind] then
    return
  end
  for key, default in pairs(defaults) do
    schema.check(kind.place:at(key), def[key], TYPES[type(default)] or "any", key)
  end
  for name, state in pairs(def.states) do
    for _, transition in ipairs(state.transitions or {}) do
      if not def.states[transition.to] then
        local place = kind.place:at("states"):at(name):at(transition.to)
        place:report(problems.unknown("state", transition.to, def.states))
      end
    end
  end
  check_spawned_kinds(kind)
  checked[kind] = true
end

---@type runtime.Entity[] filled again by `adopt` after each reload
local enemies = {}

function system.adopt(record)
  system.check_kind(record.kind)
  enemies[#enemies + 1] = record
end

function system.scripts()
  if corbel.tick() % SWEEP_TICKS ~= 0 then
    return
  end
  local swept = enemies
  enemies = {}
  for _, record in ipairs(swept) do
    local self = record.self
    if self then
      enemies[#enemies + 1] = record
    end
    -- Its death comes first, as a boss's ends the fight.
    if
      self
      and blows.far_outside(self)
      and not damage.hurt(self, { damage = self.hp, unavoidable = true })
    then
      entities.remove(record)
    end
  end
end

return system
