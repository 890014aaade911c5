---@type corbel.Kind
return {
  extends = "player",
  light = { x = 4, y = -2, radius = 56, color = "#e0a860", intensity = 0.5, flicker = 0.15 },
}
