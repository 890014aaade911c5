return {
  w = 16,
  h = 16,
  body = { drag = 4, bounce = 0.5 },
  on_touch = function(self, other)
    self.vx = 48 * other.facing
  end,
  draw = function(self)
    corbel.draw.rect(self:box(), "#b07040")
  end,
}
