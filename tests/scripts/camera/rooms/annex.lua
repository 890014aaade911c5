return { position = { x = 960, y = 0 }, tiles = "P\n" .. ("#"):rep(60) }
