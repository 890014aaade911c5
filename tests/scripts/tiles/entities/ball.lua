return {
  w = 8,
  h = 8,
  on_hazard = function(self)
    self.stung = true
  end,
}
