return {
  w = 1,
  h = 1,
  gravity = 0,
  body = { type = "ghost" },
  look = { alpha = 0 },
  light = { radius = 30, color = "#800000" },
}
