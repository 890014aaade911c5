return {
  corbel = "0.2",
  start = "scenes",
  resolution = { 160, 96 },
  background = "#d8d0e0",
  hud = false,
  sorting_layers = { "map", "entities", "map_front", { name = "signs", unlit = true } },
}
