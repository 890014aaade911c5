-- The Bell Keeper. The kit's boss gives him the fight, the charge, the leap and the cast; the
-- hammer and the toll are his own. keeper/ has how he looks, and rooms/belfry.lua has his scenes.
local draw_mark = require "keeper.mark"
local effects = require "keeper.effects"
local enemies = require "kit.enemies"
local puppet = require "keeper.puppet"

---@type table<string, corbel.EnemyState>
local states = {}

-- The hammer is on its way down.
states.slash = {
  time = 0.1,
  enter = function()
    corbel.audio.play("kit:sounds/swing.wav", { pitch = 0.5 })
  end,
  { "done", "smash" },
}

-- It lands, and sticks in the floor for long enough to be punished.
states.smash = {
  time = 1,
  enter = function(self)
    local head = { x = self.x + self.facing * self.hammer_reach, y = self.y - 14, radius = 24 }
    enemies.strike(self, head, { damage = self.melee_damage, knockback = 200 })
  end,
  { "done", "idle" },
}

states.toll_windup = {
  time = 0.8,
  enter = function(self)
    self.tolls_left = self.phases[self.phase].shockwaves and self.phase or 1
    self:flash(0.1, "#f08c2e")
    corbel.audio.play("kit:sounds/alert.wav", { pitch = 0.6 })
  end,
  { "done", "toll" },
}

-- He strikes his own bell, once for each phase, and every stroke sends fire along the floor.
states.toll = {
  time = 0.1,
  enter = function(self)
    self.tolls_left = self.tolls_left - 1
  end,
  { "done", "ringing" },
}

states.ringing = {
  time = 0.9,
  enter = function(self)
    for side = -1, 1, 2 do
      self.room:spawn("shockwave", { x = self.x, y = self.y, facing = side, cast_by = self })
    end
  end,
  update = function(self)
    return self.tolls_left > 0 and self:state_time() >= 0.85 and "toll" or nil
  end,
  { "done", "idle" },
}

return enemies.kind {
  extends = "boss",
  replaces = { "on_hurt" },
  w = 52,
  h = 66, -- the bell; any taller, and the boss camera would zoom out and blur the art
  hp = 720,
  sprite = "art/keeper.json",
  light = { color = "#ffb060", flicker = 0.15, shadows = false },
  music = "audio/boss.ogg",
  wake_range = 230,

  states = states,
  phases = {
    { attacks = { "approach", "toll_windup", "approach", "charge_windup", "leap_windup" } },
    {
      tempo = 1.1,
      shockwaves = true,
      attacks = { "cast_windup", "approach", "leap_windup", "toll_windup", "charge_windup" },
    },
    {
      tempo = 1.25,
      shockwaves = true,
      orbs = 5,
      attacks = { "cast_windup", "leap_windup", "toll_windup", "approach", "charge_windup" },
    },
  },
  roar_time = 1.7,
  recover_time = 1,
  close = 88,
  hammer_reach = 84,
  slash_windup_time = 0.85,
  melee_damage = 20,
  leap_time = 0.95,
  slam_radius = 40,

  init = function(self)
    self.puppet = puppet.new("dormant")
  end,

  hammer_head = function(self)
    return puppet.hammer_head(self.puppet)
  end,

  update = function(self, dt)
    puppet.update(self, dt)
    if self.falling and self.grounded then
      effects.land(self)
    end
    self.falling = self.state == "leap" and self.vy > 0
    if dt > 0 and self.state == "charge" then
      local back = { -3, -2.2 }
      local spray = { x = self:hammer_head(), y = -2, count = 2, direction = back, gravity = 400 }
      spray.speed = { 60, 200 }
      effects.sparks(self, spray)
    elseif dt > 0 and corbel.tick() % 12 < 2 * (self.phase - 1) then
      effects.sparks(self, { y = -36, w = 56, h = 40, gravity = -90, speed = 10, size = { 1, 2 } })
    end
  end,

  on_hurt = function(self, hit)
    puppet.jolt(self, hit.direction * self.facing)
    corbel.audio.play("audio/bell.ogg", { pitch = 3 + self.hp % 5 / 8, volume = 0.2 })
  end,

  draw = function(self)
    if self.mark then
      draw_mark(self.mark, self.slam_radius)
    end
    puppet.draw(self)
  end,
}
