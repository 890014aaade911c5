return {
  w = 8,
  h = 8,
  on_touch = function(self, other)
    self.touched = other
  end,
}
