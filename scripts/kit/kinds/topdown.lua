-- A player seen from above. A game takes it up with `extends = "topdown"` in entities/player.lua.
local topdown = require "kit.topdown"

local SIZE = 12

---@type corbel.Kind
return {
  w = SIZE,
  h = SIZE,
  gravity = 0,
  speed = 96,
  sneak_speed = 40,
  speed_damping = 0.25,
  turn_damping = 0.25,
  heading = 0,
  pace = 0,
  sneaking = false,
  invulnerable_time = 1,
  sprite = "kit:topdown.json",
  look = { mirror = false, offset = { x = 0, y = -SIZE / 2 } },
  body = {
    slopes = false,
    one_ways = false,
    confined = true,
    nudge_up = 4,
    nudge_down = 4,
    nudge_side = 4,
  },
  camera = {
    offset = { x = 0, y = -SIZE / 2 },
    look_ahead = 0,
    look_ahead_y = 0,
    platform_snap = false,
    hop_height = false,
    look_up = 0,
    look_down = 0,
    damping_x = 0,
    damping_y = 0,
  },
  update = topdown.steer,
  initial = "idle",
  states = topdown.states,
}
