return { w = 4, h = 6, gravity = 0, look = { tint = "#123456" } }
