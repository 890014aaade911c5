return { position = { x = 1600, y = 0 }, tiles = ".P.\n###" }
