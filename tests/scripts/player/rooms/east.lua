return { position = { x = 1096, y = 0 }, tiles = ".....#\n.....#\n.....#\n######" }
