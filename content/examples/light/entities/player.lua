---@type corbel.Kind
return {
  extends = "player",
  light = { x = 4, y = -2, radius = 56, color = "#ffd9a0", intensity = 0.7, flicker = 0.15 },
}
