-- The shared states: what an enemy does in each. Where it goes next is for its kind to say.
local audio = require "runtime.audio"
local blows = require "kit.combat.blows"
local bodies = require "kit.physics.bodies"
local clock = require "runtime.clock"
local drop_loot = require "kit.enemies.drop_loot"
local effects = require "kit.combat.effects"
local entities = require "runtime.entities"
local fsm = require "runtime.fsm"

---@class kit.Behaviour
---@field speed? string the field that holds its pace; without one it stands still
---@field time? string the field that holds how long it takes
---@field airborne? boolean it keeps whatever speed it has
---@field alert? boolean whether the enemy has noticed the player; nil leaves that as it was
---@field committed? boolean a hit does not turn it round
---@field by_request? boolean a state of its name that has its own functions needs `use` to get it
---@field enter? fun(self: corbel.Entity, mind: kit.Mind)
---@field update? fun(self: corbel.Entity, mind: kit.Mind)

---@type table<string, kit.Behaviour>
local behaviours = {}

local DYING_TIME = 0.24
local state_time = fsm.methods.state_time

---True on the first tick of the state that is this late.
---@param self corbel.Entity
---@param mind kit.Mind
---@param seconds number
---@return boolean
local function once_at(self, mind, seconds)
  if mind.began or state_time(self) < seconds - clock.ROUNDING then
    return false
  end
  mind.began = true
  return true
end

behaviours.stand = {}

behaviours.move = { speed = "speed", alert = false }

behaviours.idle = {
  alert = false,
  enter = function(self, mind)
    mind.idle_time = self.idle_min + math.random() * (self.idle_max - self.idle_min)
  end,
  update = function(self, mind)
    if once_at(self, mind, mind.idle_time) then
      self.facing, mind.done = -self.facing, true
    end
  end,
}

behaviours.detected = { time = "detect_time", alert = true }

behaviours.charge = {
  speed = "charge_speed",
  time = "charge_time",
  alert = true,
  committed = true,
  enter = function(self)
    audio.play_kit("charge")
    effects.show("dust", self.x - self.facing * self.w / 2, self.y, self.facing)
  end,
}

behaviours.look = {
  enter = function(_, mind)
    mind.turns = 0
  end,
  update = function(self, mind)
    if not mind.done and state_time(self) >= (mind.turns + 1) * self.look_time then
      mind.turns = mind.turns + 1
      mind.done = mind.turns > self.look_turns
      self.facing = mind.done and self.facing or -self.facing
    end
  end,
}

behaviours.melee = {
  time = "melee_time",
  alert = true,
  committed = true,
  update = function(self, mind)
    if once_at(self, mind, self.melee_at) then
      audio.play_kit("swing", { pitch = 0.8 })
      local hit, struck = { damage = self.melee_damage, direction = self.facing }, {}
      local circle = blows.ahead(self, self.melee_reach, self.melee_radius)
      -- Sight starts at its middle, and it would swing for ever at a player who stood there.
      local arm = {
        x = math.min(self.x, circle.x) - 1,
        y = circle.y,
        w = math.abs(circle.x - self.x) + 2,
        h = 1,
      }
      blows.strike(self, circle, hit, struck)
      blows.strike(self, arm, hit, struck)
    end
  end,
}

behaviours.ranged = {
  time = "ranged_time",
  alert = true,
  committed = true,
  update = function(self, mind)
    if once_at(self, mind, self.ranged_at) then
      audio.play_kit("arrow")
      local y = self.y - self.h * 5 // 8
      entities.spawn(self.projectile, { x = self.x, y = y, facing = self.facing })
    end
  end,
}

behaviours.chase = require "kit.enemies.chase"

behaviours.aim = require "kit.enemies.aim"

behaviours.dodge = {
  airborne = true,
  alert = true,
  committed = true,
  enter = function(self, mind)
    local speed = self.dodge_speed * math.sqrt(0.5)
    self.vx, self.vy, mind.dodged_at = -self.facing * speed, -speed, clock.time
    mind.recoil_until = clock.time
    effects.show("dust", self.x, self.y, -self.facing)
  end,
  update = function(self, mind)
    mind.done = self.grounded and self.vy >= 0
  end,
}

behaviours.hurt = {
  update = function(_, mind)
    mind.done = clock.time >= mind.recoil_until
  end,
}

behaviours.stun = {
  time = "stun_time",
  committed = true,
  enter = function()
    audio.play_kit("stun")
  end,
}

behaviours.dead = {
  alert = false,
  enter = function(self)
    bodies.set(self, { dead = true })
  end,
  update = function(self, mind)
    if once_at(self, mind, DYING_TIME) then
      audio.play_kit("enemy_death")
      effects.burst(self, self.burst_color)
      drop_loot(self)
      self:remove()
    end
  end,
}

return behaviours
