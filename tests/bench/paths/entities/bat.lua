return { w = 12, h = 12, gravity = 0 }
