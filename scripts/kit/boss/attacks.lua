-- The states of the boss's four attacks. Each has a wind-up that warns the player, then the blow,
-- and then a pause in which the boss is open to attack.
local audio = require "runtime.audio"
local blows = require "kit.combat.blows"
local looks = require "runtime.looks"
local moves = require "kit.boss.moves"
local senses = require "kit.enemies.senses"

---@type table<string, corbel.EnemyState>
local states = {}

local LONGEST_APPROACH, CHARGE_OVERRUN = 1.6, 96
-- A charge hurts only up to this height, so that the player can jump over it.
local CHARGE_HEIGHT = 20
local ORB_HEIGHT, ORB_GAP = 104, 64

---@param attack string the state that follows
---@param clip string
---@param field string holds the seconds
---@return corbel.EnemyState
local function wind_up(attack, clip, field)
  return {
    enter = function(self)
      moves.telegraph(self, clip)
    end,
    update = function(self)
      return moves.lasted(self, self[field]) and attack or nil
    end,
  }
end

states.approach = {
  use = "move",
  time = LONGEST_APPROACH,
  enter = function(self)
    looks.show(self, "move")
  end,
  update = function(self)
    moves.face_player(self)
    return math.abs(moves.target_x(self) - self.x) <= self.close and "slash_windup" or nil
  end,
  { "done", "idle" },
  { "blocked", "idle" },
}

states.slash_windup = wind_up("slash", "slash_windup", "slash_windup_time")

states.slash = {
  use = "melee",
  enter = function(self)
    moves.pound(self, self.melee_reach + self.melee_radius / 2)
  end,
  { "done", "idle" },
}

states.charge_windup = wind_up("charge", "charge_windup", "charge_windup_time")

---@param self corbel.Entity
---@return boolean
local function has_overrun(self)
  return (self.x - moves.target_x(self)) * self.facing > CHARGE_OVERRUN
end

states.charge = {
  update = function(self, dt)
    local player = blows.target_player()
    if player and player.state ~= "dash" then
      local x = self.x + self.facing * self.w / 4
      local front =
        { x = x - self.w / 4, y = self.y - CHARGE_HEIGHT, w = self.w / 2, h = CHARGE_HEIGHT }
      blows.strike(self, front, { damage = self.charge_damage, direction = self.facing })
    end
    if dt > 0 and corbel.tick() % 3 == 0 then
      self:after_image { life = 0.2, alpha = 0.4 }
    end
    if senses.conditions.wall(self) then
      moves.pound(self, self.w / 2)
      return "stun"
    end
  end,
  { has_overrun, "recover" },
  { "drop", "recover" },
  { "done", "recover" },
}

states.leap_windup = wind_up("leap", "leap_windup", "leap_windup_time")

---As near to the player as walls and the floor let the boss land.
---@param self corbel.Entity
---@return number
local function landing_x(self)
  moves.face_player(self)
  local reach = math.min(math.abs(moves.target_x(self) - self.x), self.leap_range)
  local y, margin = self.y - self.h / 2, self.w / 2
  local wall = corbel.physics.raycast(self.x, y, self.x + self.facing * (reach + margin), y)
  reach = math.floor(wall and wall.distance - margin or reach)
  while reach > 0 and not self:supported(self.facing * reach, 0) do
    reach = reach - 4
  end
  return self.x + self.facing * math.max(reach, 0)
end

---@param self corbel.Entity
local function land(self)
  local radius = self.slam_radius
  moves.pound(self, 0)
  local ground = { x = self.x - radius, y = self.y - self.h / 2, w = 2 * radius, h = self.h / 2 }
  blows.strike(self, ground, { damage = self.slam_damage })
  for _, side in ipairs(moves.phase(self).shockwaves and { -1, 1 } or {}) do
    self.room:spawn("shockwave", { x = self.x, y = self.y, facing = side, cast_by = self })
  end
end

states.leap = {
  enter = function(self)
    self.mark = { x = landing_x(self), y = self.y }
    self.leap_vx = (self.mark.x - self.x) / self.leap_time
    self.vy = -self.gravity * self.leap_time / 2
    -- Otherwise the boss could land on a platform, out of the player's reach.
    self:set_body { one_ways = false }
    audio.play_kit("jump", { pitch = 0.5 })
  end,
  update = function(self)
    self.vx = (self.mark.x - self.x) * self.facing > 0 and self.leap_vx or 0
    if self.vy > 0 and self.y > self.mark.y - 16 then
      self:set_body { one_ways = true }
    end
    if self.grounded and self.vy >= 0 then
      land(self)
      return self.state == "leap" and "recover" or nil
    end
  end,
  exit = function(self)
    self:set_body { one_ways = true }
    self.mark, self.leap_vx = nil, nil
  end,
}

states.cast_windup = wind_up("cast", "cast_windup", "cast_windup_time")

states.cast = {
  time = function(self)
    return self.cast_time
  end,
  enter = function(self)
    local count = moves.phase(self).orbs or 3
    audio.play_kit("arrow", { pitch = 0.5 })
    for index = 1, count do
      local x = moves.target_x(self) + (index - 1 - count // 2) * ORB_GAP
      local hand = { x = self.x + self.facing * self.w // 2, y = self.y - self.h, cast_by = self }
      hand.mark, hand.height = { x = x, y = self.y }, ORB_HEIGHT
      self.room:spawn("orb", hand)
    end
  end,
  { "done", "idle" },
}

states.recover = {
  enter = function(self)
    looks.show(self, "leap_windup")
  end,
  update = function(self)
    return moves.lasted(self, self.recover_time) and "idle" or nil
  end,
}

return states
