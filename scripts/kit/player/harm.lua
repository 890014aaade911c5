-- The player's hurt and dead states, and what hits and hazards do to the player.
local audio = require "runtime.audio"
local clock = require "runtime.clock"
local fsm = require "runtime.fsm"
local life = require "kit.player.life"
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local owners = require "runtime.owners"
local probes = require "kit.player.probes"
local tuning = require("kit.player.tuning").values

local harm = {}

-- Each second, a dead player's speed on the ground falls by a factor of e to this power.
local SKID = 12

---@param self corbel.Player
---@param state string
---@param hit corbel.Hit
local function throw(self, state, hit)
  local speed = hit.knockback or tuning.knockback_speed
  local direction = hit.direction or -self.facing
  memory.knockback = { x = direction * speed, y = -math.min(speed, tuning.knockback_speed) }
  fsm.switch(owners.of(self), state)
end

---@param self corbel.Player
local function take_knockback(self)
  local push = memory.knockback
  memory.knockback, memory.coyote_until = nil, -1
  motion.end_jump()
  if push then
    self.vx, self.vy = push.x, push.y
    self.facing = push.x > 0 and -1 or push.x < 0 and 1 or self.facing
  end
end

---@param self corbel.Player
---@param hit corbel.Hit
function harm.on_hurt(self, hit)
  if hit.knockback ~= 0 then
    throw(self, "hurt", hit)
  end
end

---@param self corbel.Player
---@param hit corbel.Hit
function harm.on_death(self, hit)
  -- The body is thrown only if an entity dealt the hit.
  throw(self, "dead", hit.from and hit or { damage = hit.damage, knockback = 0 })
  life.die(self)
end

---The invulnerability after a hit does not protect from a hazard that kills outright.
---@param self corbel.Player
function harm.on_hazard(self)
  local damage = tuning.hazard_damage
  if damage > 0 then
    self:hurt { damage = damage, unavoidable = damage >= self.max_hp and not self.invulnerable }
  end
end

harm.hurt = motion.state {
  enter = take_knockback,
  next = function(self)
    local landed = probes.on_ground(self) and motion.lasted(self, 2 * clock.TICK)
    return (landed or motion.lasted(self, tuning.hurt_time)) and motion.settle(self) or nil
  end,
  act = function(self)
    memory.fall_speed = self.vy
  end,
}

harm.dead = {
  enter = function(self)
    take_knockback(self)
    audio.play_kit("death")
  end,
  update = function(self, dt)
    if self.grounded then
      self.vx = math.abs(self.vx) > 1 and self.vx * math.exp(-SKID * dt) or 0
    end
  end,
}

return harm
