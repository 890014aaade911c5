-- Flies until it meets a target or a wall, and is then fired again from where it began.
local bullet = { w = 4, h = 4, gravity = 0, body = { layer = "projectile", slopes = false } }

local function fire(self)
  self:teleport(self.from_x, self.from_y)
  self.vx = self.speed
end

bullet.init = fire

function bullet:update()
  if self.wall ~= 0 then
    fire(self)
  end
end

function bullet:on_touch(other)
  if other.kind == "target" then
    self.room.vars.hits = self.room.vars.hits + 1
    fire(self)
  end
end

return bullet
