-- Moves by fractions of a pixel, in the way that its `way` names, for 40 ticks.
local WAYS = {
  assign = function(self)
    self.x = 100.5
  end,
  assign_y = function(self)
    self.y = 80.3
  end,
  add = function(self)
    self.x = self.x + 0.3
  end,
  move = function(self)
    self:move(0.4, 0)
  end,
  move_far = function(self)
    self:move(1.6, -0.6)
  end,
}

return {
  w = 8,
  h = 8,
  gravity = 0,
  update = function(self)
    if corbel.tick() <= 40 then
      WAYS[self.way](self)
    end
  end,
}
