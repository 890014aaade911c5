-- A tour of light and effects. The rooms lie side by side, so walking right visits every stop.
---@type corbel.GameDef
return {
  corbel = "0.2",
  title = "A tour of light",
  start = "lantern",
  hud = false,
}
