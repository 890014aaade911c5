local enemies = require "kit.enemies"

return enemies.kind { extends = "archer", hp = 5, states = { detected = { { "near", "dodge" } } } }
