return { position = { x = 112, y = 1000 }, tiles = "......#\n......#\n#######" }
