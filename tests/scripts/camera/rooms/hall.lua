return { position = { x = 0, y = 0 }, tiles = ("."):rep(55) .. "P\n" .. ("#"):rep(60) }
