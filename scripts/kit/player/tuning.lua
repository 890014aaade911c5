-- Works out the player's numbers: kit/player/defaults.lua, then the edition's, then game.lua's,
-- then any that `set_tuning` has changed.
local editions = require "runtime.editions"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local state = require "runtime.state"
local tables = require "runtime.tables"

local tuning = {}

local DEFAULTS = require "kit.player.defaults"

-- The keys that `scale` multiplies.
local LENGTHS = [[w h crouch_h gravity max_fall corner_nudge wall_jump_reach after_image_gap
  run_speed crouch_speed ladder_speed jump_speed apex_speed wall_slide_speed wall_climb_speed
  wall_jump_speed wall_hop_speed dash_speed knockback_speed swim_speed]]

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
  fast_fall = { 1, 8 },
  dash_freeze = { 0, 1 },
  dash_jump = { 0, 4 },
  squash = { 0, 0.9 },
}
local ANY = { 0, 1e9 }

-- The player's kind is built from these, or they are read once, so `change` refuses them.
local FIXED = tables.set_of "scale w h crouch_h corner_nudge hp resume abilities weapons"

local TYPES = { jumps = "count", hp = "positive" }
for key, default in pairs(DEFAULTS) do
  TYPES[key] = TYPES[key] or type(default) == "number" and "nonnegative" or type(default)
end

---@type table
local values = {}

---Filled in place, so that modules may hold it.
---@type corbel.PlayerTuning
tuning.values = values

---As `values`, without what has been changed in play.
---@type table
tuning.base = {}

---@type { changes: table? } before the scale is applied
local kept = state.keep("kit.player.tuning")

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

---Applies the scale.
---@param given table
---@param scale number
---@return table scaled a copy
local function scaled(given, scale)
  local copy = tables.merge(given)
  for key in LENGTHS:gmatch("%S+") do
    copy[key] = copy[key] and copy[key] * scale
  end
  for _, key in ipairs { "w", "h", "crouch_h", "wall_jump_reach" } do
    copy[key] = copy[key] and math.ceil(copy[key])
  end
  return copy
end

local function refresh()
  tables.assign(values, tuning.base, scaled(kept.changes or {}, tuning.base.scale))
end

---@param given table
---@param place runtime.Place
function tuning.configure(given, place)
  local chosen = tables.merge(editions.defaults("player", DEFAULTS), check(given, place))
  tables.assign(tuning.base, scaled(chosen, chosen.scale))
  refresh()
end

---Overrides game.lua's values in play. One bad key or value changes nothing.
---@param changes? table nil undoes all earlier changes
function tuning.change(changes)
  for key, value in pairs(schema.expect(changes, "table|nil", "the changes") or {}) do
    if not TYPES[key] then
      error(problems.unknown("player setting", key, TYPES))
    elseif FIXED[key] then
      error(("%s cannot be changed by set_tuning: set it in game.lua"):format(key))
    end
    schema.expect(value, TYPES[key], key)
    local range = RANGES[key] or ANY
    if type(value) == "number" and (value < range[1] or value > range[2]) then
      error(("%s must be from %s to %s, not %s"):format(key, range[1], range[2], value))
    end
  end
  if changes or kept.changes then
    kept.changes = changes and tables.merge(kept.changes or {}, changes)
    refresh()
  end
end

---A view of a table, and of the tables in it, that refuses writes.
---@param source table
---@return table
function tuning.read_only(source)
  local function read(_, key)
    local value = source[key]
    return type(value) == "table" and tuning.read_only(value) or value
  end
  return setmetatable({}, {
    __index = read,
    __newindex = function(_, key)
      error(("tuning is read only, so '%s' cannot be set: use player:set_tuning"):format(key))
    end,
    __len = function()
      return #source
    end,
    __pairs = function(view)
      local copy = {}
      for key in pairs(source) do
        copy[key] = read(view, key)
      end
      return pairs(copy)
    end,
  })
end

return tuning
