return {
  position = { x = 9000, y = 160 },
  tiles = ("..........\n"):rep(9) .. "##########",
  enter = function(self)
    self:spawn("lift", { x = 80, y = 100, points = { { x = 80, y = -80 } }, speed = 80 })
    if not self.saved.boarded then
      self.saved.boarded = true
      self.player:teleport(80, 92)
    end
  end,
}
