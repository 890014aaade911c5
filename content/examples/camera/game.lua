-- A tour of the camera. The rooms lie side by side, so walking right visits every stop.
---@type corbel.GameDef
return {
  corbel = "0.2",
  title = "A tour of the camera",
  start = "follow",
  blends = { lazy = { style = "ease_in_out", duration = 1.5 } },
}
