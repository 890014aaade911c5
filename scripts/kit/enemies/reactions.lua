-- What hits, touches and falls do to an enemy.
local blows = require "kit.combat.blows"
local clock = require "runtime.clock"
local damage = require "kit.damage"
local fsm = require "runtime.fsm"
local owners = require "runtime.owners"
local senses = require "kit.enemies.senses"

local reactions = {}

local KNOCKBACK, HOP, RECOIL_TIME = 60, 70, 0.2

---@param self corbel.Entity
---@param hit corbel.Hit
local function recoil(self, hit)
  local speed = (hit.knockback or KNOCKBACK) * self.knockback_taken
  if speed > 0 then
    self.vx, senses.mind(self).recoil_until = hit.direction * speed, clock.time + RECOIL_TIME
    self.vy = self.grounded and -HOP or self.vy
  end
end

---@param self corbel.Entity
---@return boolean stunned
local function wear_down(self)
  local mind = senses.mind(self)
  local recovered = clock.time + clock.SLACK - mind.hit_at >= self.stun_recovery
  mind.hits, mind.hit_at = recovered and 1 or mind.hits + 1, clock.time
  if self.stun_hits == 0 or mind.hits < self.stun_hits then
    return false
  end
  mind.hits = 0
  return true
end

---@param self corbel.Entity
---@param hit corbel.Hit
function reactions.on_hurt(self, hit)
  local record = owners.of(self)
  local states = record.def.states
  local behaviour = states[record.state].behaviour
  recoil(self, hit)
  if record.state == "stun" then
    return
  end
  if hit.from and self.turns_when_hit and behaviour and not behaviour.committed then
    self.facing = -hit.direction
  end
  if states.stun and wear_down(self) then
    fsm.switch(record, "stun")
  elseif states.hurt then
    fsm.switch(record, "hurt")
  end
end

---@param self corbel.Entity
---@param hit corbel.Hit
function reactions.on_death(self, hit)
  recoil(self, hit)
  fsm.switch(owners.of(self), "dead")
end

---@param self corbel.Entity
---@param other corbel.Entity
function reactions.on_touch(self, other)
  if blows.may_hit(other) and self.touch_damage > 0 and self.state ~= "stun" then
    damage.hurt(other, { damage = self.touch_damage, from = self })
  end
end

---@param self corbel.Entity
function reactions.on_hazard(self)
  damage.hurt(self, { damage = self.hp, unavoidable = true })
end

return reactions
