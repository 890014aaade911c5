-- Something harmless for the camera to treat as an enemy.
---@type corbel.Kind
return {
  w = 16,
  h = 28,
  draw = function(self)
    corbel.draw.rect(self:box(), "#d0506a")
  end,
}
