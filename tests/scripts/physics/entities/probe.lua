-- A plain body that counts what happens to it.
return {
  w = 10,
  h = 10,
  touches = 0,
  hazards = 0,
  on_touch = function(self, other)
    self.touches, self.touched = self.touches + 1, other
  end,
  on_hazard = function(self)
    self.hazards = self.hazards + 1
  end,
}
