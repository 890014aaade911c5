return { corbel = "0.2", start = "hall", vars = { answers = 0, switches = 0, loops = 0 } }
