-- A bat that hovers until it spots the player, flies at him, and backs off after each bite.
local enemies = require "kit.enemies"

local BOB_SPEED, BOB_RATE = 12, 4
-- Its velocity closes on the one that it wants by a factor of e this many times a second.
local AGILITY = 3.5

---@param self corbel.Entity
---@param dt number
local function pursue(self, dt)
  local player = self.room.player
  if not player or not player:alive() then
    return
  end
  local dx, dy = player.x - self.x, player.y - player.h / 2 - (self.y - self.h / 2)
  local pace = self.speed / math.max(1, math.sqrt(dx * dx + dy * dy))
  local share = 1 - math.exp(-AGILITY * dt)
  -- The shared state zeroes vx before each update, so the last one is kept apart.
  self.drift = self.drift + (dx * pace - self.drift) * share
  self.vx, self.vy = self.drift, self.vy + (dy * pace - self.vy) * share
  self.facing = dx < 0 and -1 or 1
end

return enemies.kind {
  w = 12,
  h = 10,
  hp = 20,
  gravity = 0,
  sprite = "kit:flyer.json",
  body = { one_ways = false },
  burst_color = "#c4627e",
  speed = 80,
  near = 128,
  far = 200,
  detect_time = 0.4,
  touch_damage = 10,
  knockback_taken = 2.5,
  initial = "idle",
  states = {
    idle = {
      update = function(self)
        self.vy = BOB_SPEED * math.cos(self:state_time() * BOB_RATE)
      end,
      { "spotted", "detected" },
    },
    -- It rears up first, as a warning.
    detected = {
      enter = function(self)
        self.vy = -30
        corbel.audio.play("kit:sounds/squeak.wav")
      end,
      { "done", "chase" },
    },
    chase = {
      use = "detected",
      time = 1.5,
      enter = function(self)
        self.drift = 0
      end,
      update = pursue,
      { "done hidden", "idle" },
    },
    retreat = {
      time = 0.9,
      update = function(self)
        local speed = self.speed * (1.2 - self:state_time())
        self.vx, self.vy = -self.facing * speed, -speed / 2
      end,
      { "done", "chase" },
    },
    hurt = {
      enter = function(self)
        self.vy = -20
      end,
      { "done", "chase" },
    },
  },
  events = {
    damaged = function(self, _, hit)
      if hit.from == self and self.state == "chase" then
        self:set_state("retreat")
      end
    end,
  },
}
