return { position = { x = 1000, y = 0 }, tiles = "#.....\n#.....\n#.P...\n######" }
