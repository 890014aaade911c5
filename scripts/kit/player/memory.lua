-- What the player's states remember from tick to tick. Keys that end in `_until` or `_at` are game
-- times. Each rule has its own, so that one move cannot cancel another's restriction.
local state = require "runtime.state"

local NEVER = -1

---@class kit.PlayerMemory
---@field [string] any
local memory = state.keep("kit.player", {
  intent = { x = 0, y = 0, jump = false, dash = false, grab = false },
  jump_until = NEVER,
  dash_until = NEVER,
  attack_until = NEVER,
  attack_slot = 1,

  coyote_until = NEVER,
  wall_coyote_until = NEVER,
  wall_side = 1,
  wall_lift = { x = 0, y = 0 },
  no_hold_until = NEVER,
  dash_ready_at = NEVER,

  air_jumps = 0,
  has_dash = true,
  may_cut = false,
  floats = false,
  fall_speed = 0,
  lift = { x = 0, y = 0 },
  carried_vx = 0,
})

return memory
