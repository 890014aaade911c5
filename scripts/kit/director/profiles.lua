-- Checks the blend profiles and game.lua's `blend_pairs`, and puts them in the form that the
-- camera's brain takes.
local native = require "native"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local settings = require "kit.director.settings"
local tables = require "runtime.tables"

local profiles = {}

local KEYS = { style = "string|function", duration = "nonnegative" }
local PAIR_KEYS = { from = "string", to = "string", blend = "string" }
local ANY = "any"
local STYLES = native.camera_limits().styles
local CURVE_TOLERANCE = 1e-3

---@class kit.Profile
---@field style string
---@field duration number
---@field samples? number[]

---@type table<string, kit.Profile>
local by_name = {}
---@type table<string, table<string, string>> from, then to
local by_pair = {}

---@param place runtime.Place
---@param curve function
---@param label string
---@return number[]?
local function sample(place, curve, label)
  local samples, last = {}, native.camera_limits().curve_samples
  for index = 1, last do
    local t = (index - 1) / (last - 1)
    local weight = curve(t)
    if schema.complaint(weight, "number", "") or weight < -1 or weight > 2 then
      local message = "%s: the style must return a number from -1 to 2, but at t = %g gives %s"
      return place:report(message:format(label, t, weight ~= weight and "NaN" or tostring(weight)))
    end
    samples[index] = weight
  end
  if math.abs(samples[1]) > CURVE_TOLERANCE or math.abs(samples[last] - 1) > CURVE_TOLERANCE then
    return place:report(label .. ": the style must go from 0 to 1, or the view would jump")
  end
  return samples
end

---@param place runtime.Place
---@param given any
---@param label string
---@param base? kit.Profile supplies what `given` leaves out
---@return kit.Profile
local function prepare(place, given, label, base)
  local here = problems.labelled(place, label)
  if type(given) ~= "table" then
    here:report('it must be a table, as in { style = "linear", duration = 2 }')
    given = {}
  end
  local good = settings.check(here, given, KEYS, "blend key")
  local profile = tables.merge(base or { style = "ease_in_out", duration = 0.5 }, good)
  if type(profile.style) == "function" then
    profile.samples = sample(place:at("style"), good.style, label)
    profile.style = profile.samples and "custom" or "linear"
  elseif good.style and not STYLES[good.style] then
    here:at("style"):report(problems.unknown("style", good.style, STYLES))
    profile.style = "linear"
  end
  return profile
end

---@param place runtime.Place
---@param given any a profile's name, or a profile
---@return string|kit.Profile|nil blend what `profiles.get` takes
function profiles.check(place, given)
  if type(given) == "table" then
    return prepare(place, given, "the blend")
  elseif given == nil or by_name[given] then
    return given
  end
  place:report(problems.unknown("blend", given, by_name))
end

---@param place runtime.Place
---@param given table
local function add_profiles(place, given)
  for name, profile in pairs(given) do
    by_name[name] = prepare(place:at(name), profile, ("blend '%s'"):format(name), by_name[name])
  end
end

---@param place runtime.Place
---@param given any
local function add_pair(place, given)
  local pair = schema.check_table(place, given, PAIR_KEYS, "blend pair key")
  if not pair.blend then
    return place:report("each of blend_pairs needs a `blend`, and may have `from` and `to`")
  end
  local from = pair.from or ANY
  by_pair[from] = by_pair[from] or {}
  by_pair[from][pair.to or ANY] = profiles.check(place:at("blend"), pair.blend) --[[@as string]]
end

---@param game table
---@param place runtime.Place
function profiles.configure(game, place)
  by_name, by_pair = {}, {}
  local replaced = native.source_text("kit/blends.lua")
  local kit_place = problems.place(replaced and "kit/blends.lua" or "corbel/kit/blends.lua")
  local of_kit = require "kit.blends"
  if schema.check(kit_place, of_kit, "table", "what the file returns") then
    add_profiles(kit_place, of_kit)
  end
  add_profiles(place:at("blends"), game.blends or {})
  by_name.default = by_name.default or prepare(kit_place, {}, "default")
  for index, pair in pairs(game.blend_pairs or {}) do
    add_pair(place:at("blend_pairs"):at(index), pair)
  end
end

---Looks up a profile. A name that a reload has removed gives the default.
---@param blend? string|kit.Profile
---@return kit.Profile
function profiles.get(blend)
  return type(blend) == "table" and blend or by_name[blend] or by_name.default
end

---@return table<string, kit.Profile> by name
function profiles.all()
  return by_name
end

---@param from string
---@param to string
---@return string? name
function profiles.for_pair(from, to)
  local exact, any = by_pair[from] or {}, by_pair[ANY] or {}
  return exact[to] or any[to] or exact[ANY] or any[ANY]
end

return profiles
