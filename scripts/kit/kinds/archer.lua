-- An enemy that shoots from afar, and leaps back from a player who comes close.
local enemies = require "kit.enemies"

return enemies.kind {
  w = 10,
  h = 24,
  hp = 40,
  sprite = "kit:archer.json",
  close = 21,
  near = 120,
  far = 136,
  detect_time = 1,
  melee_reach = 14,
  melee_radius = 10,
  states = {
    move = { { "near", "detected" }, { "blocked", "idle" } },
    idle = { { "near", "detected" }, { "done", "move" } },
    detected = {
      { "close can_dodge", "dodge" },
      { "close", "melee" },
      { "done", "ranged" },
      { "lost", "look" },
    },
    look = { { "near", "detected" }, { "done", "move" } },
    melee = { { "done near", "detected" }, { "done", "look" } },
    ranged = { { "done near", "detected" }, { "done", "look" } },
    dodge = { { "done close", "melee" }, { "done far", "ranged" }, { "done", "look" } },
    stun = { { "done near", "detected" }, { "done", "look" } },
  },
}
