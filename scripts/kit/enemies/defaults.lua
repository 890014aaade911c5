-- What an enemy's kind has unless it says otherwise. Speeds are in px/s, and times in seconds.
local palette = require "kit.palette"

return {
  hp = 30,
  max_fall = 400,
  speed = 48,
  touch_damage = 0,
  knockback_taken = 1,
  turns_when_hit = true,
  alerts = true,
  burst_color = palette.red,

  close = 28,
  near = 112,
  far = 128,

  idle_min = 1,
  idle_max = 2,
  detect_time = 1.5,
  look_turns = 2,
  look_time = 0.75,
  charge_speed = 96,
  charge_time = 1.5,

  melee_damage = 10,
  melee_at = 0.267,
  melee_time = 0.55,
  melee_reach = 20,
  melee_radius = 12,

  projectile = "arrow",
  ranged_at = 0.267,
  ranged_time = 0.55,
  dodge_speed = 240,
  dodge_cooldown = 2,

  stun_hits = 3,
  stun_recovery = 2,
  stun_time = 3,
}
