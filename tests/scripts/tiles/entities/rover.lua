return {
  w = 12,
  h = 14,
  speed = 90,
  jump_speed = 280,
  on_hazard = function(self)
    self.stung = true
  end,
}
