-- Gives the ability that the map names, and has its room play the scene `gift`.
---@type corbel.Kind
return {
  extends = "pickup",
  w = 20,
  h = 24,
  on_collect = function(self)
    self:particles {
      y = -12,
      count = 40,
      speed = { 30, 130 },
      drag = 2,
      life = 1.2,
      color = "#b0f4ec",
    }
    self.room:play("gift")
  end,
}
