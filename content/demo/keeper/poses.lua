-- The Keeper's key poses, by state. Each says only how it differs from `rest`, and begins `at` that
-- many seconds into the state. puppet.lua springs from one to the next, as briskly as `snap` says.
--
-- Places are in pixels from his feet, with x ahead of him, and angles are degrees clockwise.
-- `x` and `y` are his shoulders, `grip` is the hand that holds the hammer, `hand` is the other one,
-- and `sun` is the size of his halo. `cue` names a function of effects.lua.

---@alias demo.Pose table<string, any>

---@type demo.Pose
local SLUMPED = {
  y = -58,
  head_x = 4,
  head_y = 9,
  grip_x = 46,
  grip_y = -56,
  swing = 82,
  hand_x = -42,
  hand_y = -12,
  wrist = -20,
  spread = 0,
  sun = 0,
  bob = 0,
  face = "asleep",
}

---@type demo.Pose
local ROARING = {
  y = -84,
  head_y = -5,
  grip_x = 54,
  grip_y = -84,
  swing = -60,
  hand_x = -58,
  hand_y = -96,
  wrist = -25,
  spread = 1,
  sun = 1.3,
  tremble = 1,
  face = "roaring",
  cape = "cape_flying",
  snap = 24,
}

---@type demo.Pose
local HUNCHED = {
  y = -62,
  head_x = 3,
  head_y = 7,
  grip_x = 28,
  grip_y = -38,
  swing = -50,
  hand_x = -20,
  hand_y = -42,
  wrist = 50,
  spread = 0,
  sun = 0.8,
  face = "angry",
  snap = 14,
}

---@param base demo.Pose
---@param changes demo.Pose
---@return demo.Pose
local function like(base, changes)
  for key, value in pairs(base) do
    changes[key] = changes[key] or value
  end
  return changes
end

local BEATEN = like(SLUMPED, { swing = 10, grip_x = 38, grip_y = -12, sun = 0.8, face = "hurt" })
local RAISED = {
  x = -9,
  y = -78,
  tilt = -10,
  head_x = -2,
  head_y = -2,
  grip_x = 4,
  grip_y = -124,
  swing = -150,
  hand_x = 42,
  hand_y = -58,
  wrist = 45,
  face = "angry",
}
local STRUCK = {
  x = 14,
  y = -62,
  tilt = 14,
  head_x = 6,
  head_y = 5,
  grip_x = 44,
  grip_y = -14,
  swing = 4,
  hand_x = -40,
  hand_y = -78,
  wrist = -50,
  bob = 0,
  face = "roaring",
}
local WIDE = { y = -80, grip_x = 66, grip_y = -70, swing = -25, hand_x = -56, face = "angry" }

return {
  rest = {
    x = 0,
    y = -73,
    tilt = 0,
    head_x = 0,
    head_y = 0,
    grip_x = 44,
    grip_y = -40,
    swing = -72,
    hand_x = -44,
    hand_y = -42,
    wrist = -10,
    spread = 0.5,
    sun = 1,
    bob = 1,
    tremble = 0,
    face = "calm",
    cape = "cape",
    snap = 9,
  },

  dormant = { SLUMPED },
  waking = {
    like(SLUMPED, { face = "calm", head_y = 4, tremble = 1, cue = "stir" }),
    { at = 0.7, snap = 3.5 },
  },
  roar = { HUNCHED, like(ROARING, { at = 0.35, cue = "roar" }) },
  approach = { { x = 5, head_x = 3, grip_x = 40, swing = -100, hand_x = -48, wrist = -35 } },

  slash_windup = {
    { y = -68, grip_x = 50, grip_y = -34, swing = -45, face = "angry", snap = 20 },
    like(RAISED, { at = 0.12, snap = 11 }),
    like(RAISED, { at = 0.5, swing = -172, x = -12, tremble = 1, cue = "glint" }),
  },
  slash = {
    like(STRUCK, { grip_x = 60, grip_y = -30, swing = 25, snap = 30, cape = "cape_flying" }),
  },
  smash = {
    like(STRUCK, { snap = 34, cue = "smash" }),
    like(STRUCK, { at = 0.3, x = 8, tilt = 4, hand_y = -48, wrist = -20, face = "angry" }),
    { at = 0.75, x = -4, grip_y = -48, swing = -40 },
  },

  charge_windup = {
    like(HUNCHED, { x = -12, tilt = -14, grip_x = -34, grip_y = -36, swing = -200, snap = 9 }),
    like(HUNCHED, { at = 0.5, x = -16, grip_x = -36, swing = -205, tremble = 1, cue = "glint" }),
  },
  -- He flies high, so that only the hammer that he drags has to be jumped.
  charge = {
    {
      x = 16,
      y = -104,
      tilt = 12,
      head_x = 7,
      head_y = 4,
      grip_x = 34,
      grip_y = -44,
      swing = -240,
      hand_x = -40,
      hand_y = -104,
      wrist = -80,
      face = "roaring",
      cape = "cape_flying",
      snap = 20,
    },
  },
  stun = { like(BEATEN, { x = -8, snap = 16, cue = "toll" }) },

  leap_windup = { like(HUNCHED, { y = -58, tremble = 1 }) },
  leap = {
    like(ROARING, { y = -80, tremble = 0, sun = 1, face = "angry", snap = 14 }),
    like(ROARING, { at = 0.6, y = -60, grip_y = -100, swing = -100, hand_y = -110, snap = 12 }),
  },
  recover = {
    like(BEATEN, { sun = 1, face = "angry", snap = 26 }),
    like(HUNCHED, { at = 0.6, snap = 8 }),
  },

  cast_windup = {
    like(HUNCHED, { hand_x = 6, hand_y = -52, wrist = 20, grip_x = 48, swing = -70 }),
    like(HUNCHED, { at = 0.3, hand_x = 10, hand_y = -54, grip_x = 48, sun = 1.3, cue = "gather" }),
  },
  cast = {
    like(ROARING, { hand_x = -34, hand_y = -126, wrist = 10, grip_y = -44, cue = "flare" }),
    { at = 0.8, y = -78, hand_x = -38, hand_y = -104, spread = 1, face = "angry" },
  },

  toll_windup = { WIDE, like(WIDE, { at = 0.35, swing = 5, tremble = 1, cue = "glint" }) },
  toll = {
    like(HUNCHED, { y = -70, grip_x = 62, grip_y = -62, swing = 175, hand_x = -56, snap = 34 }),
  },
  ringing = {
    like(ROARING, { tilt = 22, grip_y = -64, swing = 30, cue = "toll", snap = 16 }),
    like(WIDE, { at = 0.4 }),
  },

  dead = { like(ROARING, { x = -10, tilt = -16, tremble = 2, face = "hurt", cue = "toll" }) },
  fallen = { like(BEATEN, { face = "calm", snap = 7 }) },
  breaking = { like(ROARING, { y = -96, tremble = 2, sun = 1.5, snap = 3, cue = "gather" }) },
}
