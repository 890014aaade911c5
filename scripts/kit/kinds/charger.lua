-- An enemy that paws the ground at the sight of the player, and then charges.
local enemies = require "kit.enemies"

return enemies.kind {
  w = 26,
  h = 14,
  hp = 50,
  sprite = "kit:charger.json",
  states = {
    move = { { "near", "detected" }, { "blocked", "idle" } },
    idle = { { "near", "detected" }, { "done", "move" } },
    detected = {
      { "close", "melee" },
      { "done", "charge" },
      { "lost", "look" },
      { "drop", "move", turn = true },
    },
    charge = {
      { "close", "melee" },
      { "blocked", "look" },
      { "done near", "detected" },
      { "done", "look" },
    },
    look = { { "near", "detected" }, { "done", "move" } },
    melee = { { "done near", "detected" }, { "done", "look" } },
    stun = { { "done close", "melee" }, { "done near", "charge" }, { "done", "look" } },
  },
}
