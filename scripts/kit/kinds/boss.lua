-- A knight with a hammer, who locks the doors and fights in three phases.
local boss = require "kit.boss"

return boss.kind {
  w = 32,
  h = 48,
  hp = 540,
  gravity = 1000,
  max_fall = 600,
  sprite = "kit:boss.json",
  burst_color = "#ffcc4a",
  knockback_taken = 0,
  stun_hits = 0,
  turns_when_hit = false,
  alerts = false,
  on_hazard = function() end,
  replaces = { "on_hazard" },

  title = "The Keeper",
  saved_as = "boss_defeated",
  wake_range = 200,

  phases = {
    { tempo = 1, attacks = { "approach", "dodge", "charge_windup", "approach", "leap_windup" } },
    {
      tempo = 1.1,
      shockwaves = true,
      attacks = { "dodge", "cast_windup", "approach", "leap_windup", "dodge", "charge_windup" },
    },
    {
      tempo = 1.25,
      shockwaves = true,
      orbs = 5,
      attacks = { "dodge", "cast_windup", "leap_windup", "approach", "dodge", "charge_windup" },
    },
  },
  rest_time = 0.5,
  recover_time = 0.8,
  roar_time = 1.2,
  stun_time = 1.8,
  dodge_speed = 360,

  speed = 72,
  close = 48,
  slash_windup_time = 0.75,
  melee_damage = 15,
  melee_at = 0,
  melee_time = 0.7,
  melee_reach = 32,
  melee_radius = 22,

  charge_windup_time = 0.9,
  charge_speed = 280,
  charge_time = 1.8,
  charge_damage = 15,

  leap_windup_time = 0.6,
  leap_time = 0.85,
  leap_range = 260,
  slam_radius = 28,
  slam_damage = 15,

  cast_windup_time = 0.8,
  cast_time = 1.3,
}
