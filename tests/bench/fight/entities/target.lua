return { w = 16, h = 24, gravity = 0, body = { layer = "enemy" } }
