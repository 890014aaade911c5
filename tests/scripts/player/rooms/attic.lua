return { position = { x = 9000, y = 0 }, tiles = ("..........\n"):rep(9) .. "#........#" }
