-- The shared state `aim`: it stands still, turns `aim_angle` toward the player, and holds that for
-- a moment before it is done.
local blows = require "kit.combat.blows"
local clock = require "runtime.clock"

-- These are not among the enemies' defaults, since a game of edition 0.1 may use the names itself.
local TIME, HOLD, RATE = 0.9, 0.25, 5

---@type kit.Behaviour
return {
  by_request = true,
  alert = true,
  committed = true,
  enter = function(self)
    self.aim_angle = self.aim_angle or self.facing < 0 and math.pi or 0
  end,
  update = function(self, mind)
    local player, left = blows.target_player(), (self.aim_time or TIME) - self:state_time()
    mind.done = mind.done or left <= 0
    if not player or left <= (self.aim_hold or HOLD) then
      return
    end
    local wanted = math.atan(player.y - player.h / 2 - (self.y - self.h / 2), player.x - self.x)
    local off = (wanted - self.aim_angle + math.pi) % (2 * math.pi) - math.pi
    local most = (self.aim_rate or RATE) * clock.dt
    self.aim_angle = self.aim_angle + math.max(-most, math.min(off, most))
    self.facing = math.cos(self.aim_angle) < 0 and -1 or 1
  end,
}
