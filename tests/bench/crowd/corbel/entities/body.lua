return { w = 12, h = 20, gravity = 900, max_fall = 600 }
