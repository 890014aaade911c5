local enemies = require "kit.enemies"

return enemies.kind {
  touch_damage = 5,
  states = {
    move = { { "near", "crouch" } },
    crouch = { time = 0.5, { "done", "pounce" } },
    pounce = { use = "charge", time = 0.8, { "done", "move" } },
  },
}
