return { w = 12, h = 12, gravity = 0, body = { type = "ghost" }, look = { tint = "#40c0ff" } }
