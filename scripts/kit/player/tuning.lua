-- The player's numbers, in pixels and seconds. An edition, then game.lua, may override them.
local editions = require "runtime.editions"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

local tuning = {}

local DEFAULTS = {
  scale = 1,
  w = 10,
  h = 26,
  crouch_h = 13,

  run_speed = 160,
  crouch_speed = 80,
  ladder_speed = 64,

  gravity = 785,
  max_fall = 400,
  jump_speed = 240,
  jumps = 1,
  jump_cut = 0.5,
  apex_speed = 40,
  apex_gravity = 0.5,
  air_drag = 0.916,
  coyote_time = 0.1,
  jump_buffer = 0.15,
  attack_buffer = 0.2,
  corner_nudge = 5,

  wall_slide_speed = 32,
  wall_climb_speed = 48,
  wall_jump_speed = 320,
  wall_hop_speed = 160,
  wall_jump_time = 0.2,
  wall_jump_reach = 2,
  wall_return_time = 0,
  turn_time = 0.1,
  ledge_climb_time = 0.3,

  dash_speed = 400,
  dash_time = 0.2,
  dash_cooldown = 0.2,
  dash_aim_time = 0,
  after_image_gap = 8,

  hp = 100,
  hazard_damage = 1000,
  knockback_speed = 120,
  hurt_time = 0.2,
  invulnerable_time = 0.8,
  respawn_time = 1.5,

  resume = true,
  dust = true,
  abilities = {},
  weapons = { "sword", "cleave" },
}

local LENGTHS = [[w h crouch_h gravity max_fall corner_nudge wall_jump_reach after_image_gap
  run_speed crouch_speed ladder_speed jump_speed apex_speed wall_slide_speed wall_climb_speed
  wall_jump_speed wall_hop_speed dash_speed knockback_speed]]

-- The lowest and highest values of the keys for which not just any number of 0 or more will do.
local RANGES = {
  scale = { 0.25, 16 },
  w = { 1, 1024 },
  h = { 1, 1024 },
  crouch_h = { 1, 1024 },
  jump_cut = { 0, 1 },
  air_drag = { 0, 1 },
  apex_gravity = { 0, 1 },
  corner_nudge = { 0, 15 },
  wall_jump_reach = { 0, 64 },
  after_image_gap = { 1, 1024 },
  gravity = { 0, 60000 },
}
local ANY = { 0, 1e9 }

local TYPES = { jumps = "count", hp = "positive" }
for key, default in pairs(DEFAULTS) do
  TYPES[key] = TYPES[key] or type(default) == "number" and "nonnegative" or type(default)
end

---@type table
local values = {}

---Filled in place, so that modules may hold it.
---@type corbel.PlayerTuning
tuning.values = values

---@param given table
---@param place runtime.Place
---@return table
local function check(given, place)
  local good = schema.check_table(place, given, TYPES, "player setting")
  for key, value in pairs(good) do
    if not schema.check_range(place:at(key), value, RANGES[key] or ANY, key) then
      good[key] = nil
    end
  end
  local h = good.h or editions.defaults("player", DEFAULTS).h
  if (good.crouch_h or 0) > h then
    place:at("crouch_h"):report(("crouch_h must be at most h, which is %s"):format(h))
    good.crouch_h = nil
  end
  good.crouch_h = good.crouch_h or math.ceil(h / 2)
  return good
end

---@param given table
---@param place runtime.Place
function tuning.configure(given, place)
  tables.assign(values, editions.defaults("player", DEFAULTS), check(given, place))
  for key in LENGTHS:gmatch("%S+") do
    values[key] = values[key] * values.scale
  end
  for _, key in ipairs { "w", "h", "crouch_h", "wall_jump_reach" } do
    values[key] = math.ceil(values[key])
  end
end

return tuning
