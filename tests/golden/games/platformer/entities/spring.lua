-- The season.
return { w = 10, h = 10, gravity = 0, sprite = "kit:orb.json", body = { type = "ghost" } }
