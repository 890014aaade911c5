-- Changes hands twice a second, so that a rewind crosses attaching and letting go.
return {
  w = 6,
  h = 6,
  init = function(self)
    self:every(0.5, "pass")
  end,
  pass = function(self)
    local player = self.room.player
    local held = self:attached_to() == player
    self:attach(held and self.room:get("crate") or player, { x = 10, y = -20 })
  end,
}
