-- Decides who can hit whom. The player's blows hit anything that can be hurt, and other blows hit
-- only the player.
local damage = require "kit.damage"
local input = require "runtime.input"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"
local tables = require "runtime.tables"

local blows = {}

local by_self = owners.by_self

---The player, or nil while the player is dead or does not have the controls.
---@return corbel.Entity?
function blows.target_player()
  -- Every enemy asks on every tick, so this does the work of rooms.player and damage.living itself.
  local player = rawget(rooms.current.self, "player")
  if not by_self[player] or input.borrowed() then
    return nil
  end
  local hp = player.hp
  return (type(hp) ~= "number" or hp > 0) and player or nil
end

---@param victim corbel.Entity
---@param by_player? boolean
---@return boolean
function blows.may_hit(victim, by_player)
  if not by_player then
    return victim == rooms.current.self.player and victim == blows.target_player()
  end
  return owners.find(victim) ~= nil
    and victim ~= rooms.player()
    and victim.friendly ~= true
    and (type(victim.hp) == "number" or type(victim.on_hurt) == "function")
end

---@param attacker corbel.Entity
---@param victim corbel.Entity
---@param y number
---@return boolean
local function behind_wall(attacker, victim, y)
  local side = victim.x < attacker.x and -1 or 1
  local edge = victim.x - side * (victim.w / 2 + 1)
  return (edge - attacker.x) * side > 0 and corbel.physics.raycast(attacker.x, y, edge, y) ~= nil
end

---@param attacker corbel.Entity
---@param victim corbel.Entity
---@param aim integer
---@return boolean
local function behind_floor(attacker, victim, aim)
  local x, y = attacker.x, attacker.y - attacker.h / 2
  local edge = aim > 0 and victim.y - victim.h - 1 or victim.y + 1
  return (edge - y) * aim > 0 and corbel.physics.raycast(x, y, x, edge) ~= nil
end

---Hurts every entity in a region that the attacker may hit, unless a wall is in between.
---@param attacker corbel.Entity
---@param region corbel.Region
---@param hit corbel.Hit
---@param struck? table<corbel.Entity, boolean> entities not to hit again; new victims are added
---@param aim? integer -1 for a blow upward, or 1 for one downward
---@return corbel.Entity[] victims
function blows.strike(attacker, region, hit, struck, aim)
  local by_player = attacker == rooms.player()
  local given, victims = tables.assign({ from = attacker }, hit), {}
  struck = struck or {}
  for _, victim in ipairs(corbel.physics.overlap(region)) do
    local open = owners.find(attacker) and not struck[victim] and blows.may_hit(victim, by_player)
    open = open and not (aim and behind_floor(attacker, victim, aim))
    if open and not behind_wall(attacker, victim, attacker.y - attacker.h / 2) then
      struck[victim] = damage.hurt(victim, given)
      if struck[victim] then
        victims[#victims + 1] = victim
      end
    end
  end
  return victims
end

---A circle in front of an entity, at half its height.
---@param entity corbel.Entity
---@param reach number
---@param radius number
---@return corbel.Region
function blows.ahead(entity, reach, radius)
  return { x = entity.x + entity.facing * reach, y = entity.y - entity.h / 2, radius = radius }
end

---For a projectile's `on_touch`.
---@param self corbel.Entity has `damage`, and `friendly` if it is the player's
---@param other corbel.Entity
---@return boolean landed
function blows.touch(self, other)
  if not blows.may_hit(other, self.friendly) then
    return false
  end
  local direction = self.vx ~= 0 and self.vx or nil
  return damage.hurt(other, { damage = self.damage, from = self, direction = direction })
end

---Whether an entity has gone so far out of the room that it will not be seen again.
---@param entity corbel.Entity
---@return boolean
function blows.far_outside(entity)
  local room, margin = rooms.current.bounds, 256
  local x = entity.x
  return entity.y - entity.h > room.y + room.h + margin
    or x < room.x - margin
    or x > room.x + room.w + margin
end

return blows
