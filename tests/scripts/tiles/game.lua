return { corbel = "0.2", start = "west", hit_stop = 0 }
