return { position = { x = 160, y = 0 }, map = "east.tmx" }
