return {
  w = 4,
  h = 4,
  gravity = 0,
  draw = function(self)
    corbel.draw.rect(self.x, self.y, 2, 2, "#0ff")
  end,
}
