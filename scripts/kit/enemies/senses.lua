-- What an enemy can tell about its surroundings: the conditions that transitions name.
local blows = require "kit.combat.blows"
local clock = require "runtime.clock"
local native = require "native"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"

local senses = {}

local LAYERS = native.layers()
local FLOOR = { terrain = "floor" }
-- As in engine/physics/footing.c.
local DEEPEST_STEP = 5
local DODGE_PROBE_GAP = 4

---@class kit.Mind what the shared states remember of an enemy
---@field done? boolean its state has run its course
---@field began? boolean its state has done the thing that it does once
---@field idle_time number
---@field turns integer
---@field alerted? boolean
---@field alerted_at number
---@field hits integer toward a stun
---@field hit_at number
---@field recoil_until number
---@field dodged_at number
---@field turned_at number
---@field path? corbel.Path
---@field plan_at? number
---@field no_path? boolean its last search failed

---@param self corbel.Entity
---@return kit.Mind
function senses.mind(self)
  local record = owners.by_self[self] or owners.of(self)
  if not record.mind then
    local never = -math.huge
    record.mind = {
      hits = 0,
      hit_at = never,
      recoil_until = never,
      dodged_at = never,
      alerted_at = never,
      turned_at = never,
    }
  end
  return record.mind
end

---@param self corbel.Entity
---@param range number
---@return boolean
local function sees(self, range)
  local player = blows.target_player()
  return player ~= nil and native.sees(self, player, range, LAYERS.player)
end

---@param self corbel.Entity
---@param range number
---@return boolean
local function sees_all_round(self, range)
  local player = blows.target_player()
  if not player then
    return false
  end
  local x, y, target_x, target_y = self.x, self.y - self.h / 2, player.x, player.y - player.h / 2
  local dx, dy = target_x - x, target_y - y
  return dx * dx + dy * dy <= range * range and not corbel.physics.raycast(x, y, target_x, target_y)
end

---@param self corbel.Entity
---@return boolean wall
---@return boolean drop
local function way_ahead(self)
  local room = rooms.current.bounds
  return native.way_ahead(self, room.x, room.w)
end

---A leap may clear a low wall, and must then find floor on it or past it.
---@param self corbel.Entity
---@param distance number to the wall
---@param leap number
---@return boolean
local function safe_beyond(self, distance, leap)
  -- At 45 degrees it rises a quarter as far as it goes.
  local top = self.y - leap / 4
  for gone = distance + 1, leap, DODGE_PROBE_GAP do
    local x = self.x - self.facing * gone
    if corbel.physics.terrain { x = x, y = top } then
      return true
    end
    local floor = corbel.physics.raycast(x, top, x, self.y + DEEPEST_STEP, FLOOR)
    if not floor or corbel.physics.terrain({ x = x, y = floor.y - 2 }, "hazard") then
      return false
    end
  end
  return true
end

---@param self corbel.Entity
---@return boolean
local function safe_behind(self)
  local speed = self.dodge_speed * math.sqrt(0.5)
  local leap = math.min(2 * speed * speed / math.max(self.gravity, 1), 1024) + self.w / 2
  local y = self.y - self.h / 2
  local wall = corbel.physics.raycast(self.x, y, self.x - self.facing * leap, y)
  for gone = DODGE_PROBE_GAP, wall and wall.distance - 1 or leap, DODGE_PROBE_GAP do
    local x = self.x - self.facing * gone
    if native.floor_ends(self, x + self.facing * DODGE_PROBE_GAP, x) then
      return false
    end
  end
  return not wall or safe_beyond(self, wall.distance, leap)
end

---@type table<string, fun(self: corbel.Entity): any>
local conditions = {}
senses.conditions = conditions

function conditions.close(enemy)
  return sees(enemy, enemy.close)
end

function conditions.near(enemy)
  return sees(enemy, enemy.near)
end

function conditions.far(enemy)
  return sees(enemy, enemy.far)
end

function conditions.lost(enemy)
  return not sees(enemy, enemy.far)
end

function conditions.spotted(enemy)
  return sees_all_round(enemy, enemy.near)
end

function conditions.hidden(enemy)
  return not sees_all_round(enemy, enemy.far)
end

function conditions.wall(enemy)
  return (way_ahead(enemy))
end

function conditions.drop(enemy)
  local _, drop = way_ahead(enemy)
  return drop
end

function conditions.blocked(enemy)
  local room = rooms.current.bounds
  local wall, drop = native.way_ahead(enemy, room.x, room.w)
  return wall or drop
end

function conditions.done(enemy)
  local record = owners.by_self[enemy]
  return (record and record.mind or senses.mind(enemy)).done
end

function conditions.no_path(enemy)
  return senses.mind(enemy).no_path
end

function conditions.can_dodge(enemy)
  local rested = clock.time + clock.SLACK - senses.mind(enemy).dodged_at >= enemy.dodge_cooldown
  return rested and enemy.grounded and safe_behind(enemy)
end

return senses
