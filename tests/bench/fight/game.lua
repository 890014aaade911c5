return { corbel = "0.2", start = "arena", player = { hp = 1000000 } }
