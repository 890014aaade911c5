return {
  corbel = "0.2",
  start = "west",
  resolution = { 160, 96 },
  background = "#ffffff",
  hud = false,
}
