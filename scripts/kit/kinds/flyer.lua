-- A bat that hovers until it spots the player, gives chase round any walls, and backs off after
-- each bite.
local enemies = require "kit.enemies"

local BOB_SPEED, BOB_RATE = 12, 4

---It follows the player round corners, so it gives up by distance and not by sight.
---@param self corbel.Entity
---@return boolean
local function has_lost_player(self)
  local player = self.room.player
  return not player or (player.x - self.x) ^ 2 + (player.y - self.y) ^ 2 > self.far ^ 2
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
      use = "chase",
      time = 1.5,
      enter = function() end,
      { has_lost_player, "idle" },
      { "no_path hidden", "idle" },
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
