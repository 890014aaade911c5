-- Shake presets. `shakes` in game.lua adds to these, or changes them.
local native = require "native"
local problems = require "runtime.problems"
local settings = require "kit.director.settings"
local tables = require "runtime.tables"

local shakes = {}

local PRESETS = {
  recoil = { shape = "recoil", amplitude = 3, duration = 0.2 },
  bump = { shape = "bump", amplitude = 4, duration = 0.2 },
  explosion = { shape = "explosion", amplitude = 8, duration = 0.5 },
  rumble = { shape = "rumble", amplitude = 2, duration = 1.5 },
  noise = { shape = "noise", amplitude = 4, duration = 0.4 },
  hit = { shape = "noise", amplitude = 3, duration = 0.15 },
  hurt = { shape = "noise", amplitude = 6, duration = 0.3 },
  land = { shape = "bump", amplitude = 2, duration = 0.15 },
}
local DEFAULTS = { shape = "explosion", amplitude = 4, force = 1, duration = 0.3 }
local KEYS = {
  shape = "string",
  amplitude = "nonnegative",
  force = "number",
  duration = "nonnegative",
  direction = "table",
  source = "point",
  range = "positive",
  confined = "boolean",
  seed = "count",
}
local DEFAULT_RANGE = 480
local SHAPES = native.camera_limits().shake_shapes

local presets = PRESETS

---@param place runtime.Place
---@param given any
---@return table
local function check(place, given)
  local good = settings.check(place, given, KEYS, "shake key")
  if good.shape and not SHAPES[good.shape] then
    place:at("shape"):report(problems.unknown("shape", good.shape, SHAPES))
  end
  if good.direction then
    good.direction = settings.check_point(place:at("direction"), "direction", good.direction)
  end
  return good
end

---@param given? table
---@param place runtime.Place
function shakes.configure(given, place)
  presets = tables.merge(PRESETS)
  for name, preset in pairs(given or {}) do
    local here = problems.labelled(place:at(name), ("shake '%s'"):format(name))
    presets[name] = tables.merge(PRESETS[name] or {}, check(here, preset))
  end
end

---@param shake string|corbel.Shake
---@param changes? corbel.Shake
function shakes.start(shake, changes)
  local base = type(shake) == "table" and check(problems.CALLER, shake)
    or presets[shake]
    or error(problems.unknown("shake", shake, presets))
  local whole = tables.merge(DEFAULTS, base, check(problems.CALLER, changes or {}))
  whole.range = whole.source and (whole.range or DEFAULT_RANGE)
  whole.seed = whole.seed or corbel.tick()
  native.camera_shake(whole)
end

return shakes
