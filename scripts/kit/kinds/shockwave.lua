-- A wave that runs along the floor until it meets a wall or an edge.
local enemies = require "kit.enemies"

---@type corbel.Kind
return {
  -- Smaller than its picture, so that a near miss is a miss.
  w = 12,
  h = 10,
  sprite = "kit:shockwave.json",
  body = { layer = "projectile" },
  damage = 10,
  speed = 170,
  on_touch = enemies.shot_hits,
  initial = "move",
  states = {
    move = {
      update = function(self)
        self.vx = self.facing * self.speed
        local off_the_floor = self.vy > 0 and not self.grounded and self:state_time() > 0.1
        if self.wall ~= 0 or off_the_floor or enemies.far_outside(self) then
          self:remove()
        end
      end,
    },
  },
}
