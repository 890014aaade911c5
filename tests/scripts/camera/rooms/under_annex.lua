return { tiles = "P\n" .. ("#"):rep(60) }
