return { corbel = "0.2", start = "yard", hit_stop = 0, vars = { log = {} } }
