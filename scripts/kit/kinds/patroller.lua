-- An enemy that walks back and forth, and hurts the player by touch.
local enemies = require "kit.enemies"

return enemies.kind {
  w = 16,
  h = 12,
  hp = 30,
  sprite = "kit:patroller.json",
  touch_damage = 10,
  knockback_taken = 1.5,
  turns_when_hit = false,
  states = {
    move = { { "blocked", "move", turn = true } },
    hurt = { { "done", "move" } },
  },
}
