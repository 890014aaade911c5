return {
  w = 1,
  h = 1,
  gravity = 0,
  body = { type = "ghost" },
  sprite = { sheet = "sprite.png", pivot = { x = 16, y = 16 } },
}
