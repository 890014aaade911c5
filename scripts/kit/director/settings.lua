-- The camera's settings. Each of these overrides the one before: the kit's defaults, the player's
-- kind, game.lua, and a camera's own.
local editions = require "runtime.editions"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local signature_of = require "kit.director.signature"
local tables = require "runtime.tables"

local settings = {}

local DEFAULTS = {
  offset = { x = 0, y = -32 },
  damping_x = 0.5,
  damping_y = 0.3,
  look_ahead = 80,
  look_ahead_y = 0,
  look_ahead_speed = false,
  look_ahead_stays = false,
  hop_height = false,
  noise_frequency = 0.5,
  look_up = 48,
  look_down = 16,
  look_delay = 0.3,
  dead_zone = false,
  hard_limits = 0.8,
  platform_snap = false,
  line_of_sight = false,
  max_scroll_speed = false,
  slowing_distance = 0,
  zoom = 1,
  zoom_damping = 1,
  fit = true,
  combat_zoom_out = 1.2,
  combat_offset = 32,
  boss_half_height = 192,
  death_zoom = 1.5,
}

local DISTANCES = { "look_ahead", "look_up", "look_down", "combat_offset", "boss_half_height" }

---The default distances, for a player and a view that many times the usual size.
---@param scale number
---@return table
function settings.scaled(scale)
  ---@type table<string, any>
  local scaled = { offset = { x = DEFAULTS.offset.x * scale, y = DEFAULTS.offset.y * scale } }
  for _, key in ipairs(DISTANCES) do
    scaled[key] = DEFAULTS[key] * scale
  end
  return scaled
end

---What any one camera may set for itself.
settings.PER_CAMERA = {
  offset = "table",
  damping_x = "nonnegative",
  damping_y = "nonnegative",
  look_ahead = "number|boolean",
  look_ahead_y = "number|boolean",
  look_ahead_speed = "positive|boolean",
  look_ahead_stays = "boolean",
  lock_x = "number|boolean",
  lock_y = "number|boolean",
  roll = "number",
  noise = "nonnegative|boolean",
  noise_frequency = "nonnegative",
  dead_zone = "nonnegative|table|boolean",
  hard_limits = "nonnegative|table|boolean",
  platform_snap = "boolean",
  line_of_sight = "boolean",
  max_scroll_speed = "nonnegative|boolean",
  slowing_distance = "nonnegative",
  zoom = "positive",
  zoom_damping = "nonnegative",
  fit = "boolean",
}

local GAME_WIDE = tables.merge(settings.PER_CAMERA, {
  look_up = "number",
  look_down = "number",
  hop_height = "positive|boolean",
  look_delay = "nonnegative",
  combat_zoom_out = "positive",
  combat_offset = "number",
  boss_half_height = "positive",
  death_zoom = "positive",
  pixel_grid = "string",
  crop_x = "boolean",
  crop_y = "boolean",
})

local LARGEST = 2 ^ 24
local ZOOM = { 1 / 16, 64 }
local RANGES = {
  zoom = ZOOM,
  death_zoom = ZOOM,
  combat_zoom_out = { 1 / 64, 16 },
  dead_zone = { 0, 1 },
  hard_limits = { 0, 1 },
}
local LOCKS = { lock_x = true, lock_y = true }
local GRIDS = { "art", "screen" }
local AXES = { x = "number", y = "number" }

---@param place runtime.Place
---@param key string
---@param value any
---@return boolean fits
local function check_range(place, key, value)
  return schema.check_range(place, value, RANGES[key] or { -LARGEST, LARGEST }, key)
end

---Checks { x, y }, where a missing one is 0.
---@param place runtime.Place
---@param key string
---@param value any
---@return corbel.Point
function settings.check_point(place, key, value)
  local given = schema.check_table(place, value, AXES, key .. " key")
  local point = { x = 0, y = 0 }
  for axis, number in pairs(given) do
    point[axis] = check_range(place, key, number) and number or 0
  end
  return point
end

---@param place runtime.Place
---@param data any
---@param types table<string, runtime.Type>
---@param what string
---@param on_other? fun(key: any, value: any)
---@return table good the entries that fit
function settings.check(place, data, types, what, on_other)
  local good = schema.check_table(place, data, types, what, on_other)
  for key, value in pairs(good) do
    local here = place:at(key)
    if type(value) == "table" and (key == "offset" or RANGES[key]) then
      good[key] = settings.check_point(here, key, value)
    elseif value == true and GAME_WIDE[key] and types[key] ~= "boolean" and not LOCKS[key] then
      here:report(key .. " must be a number, or false to turn it off")
      good[key] = nil
    elseif key == "noise_frequency" and not schema.check_range(here, value, { 0, 30 }, key) then
      good[key] = nil
    elseif not check_range(here, key, value) then
      good[key] = nil
    end
  end
  return good
end

local of_game, of_player = {}, nil

---The settings in force, and a number that changes with them.
settings.current, settings.signature = DEFAULTS, 0

local function combine()
  settings.current = tables.merge(editions.defaults("camera", DEFAULTS), of_player or {}, of_game)
  settings.signature = signature_of(settings.current)
end

---@param place runtime.Place
---@param given table
---@return table
local function check_game_wide(place, given)
  return settings.check(place, given, editions.visible("camera_key", GAME_WIDE), "camera setting")
end

---@param given? table game.lua's `camera`
---@param place runtime.Place
function settings.configure(given, place)
  of_game = check_game_wide(place, given or {})
  local grid = of_game.pixel_grid
  if grid and grid ~= "art" and grid ~= "screen" then
    place:at("pixel_grid"):report(problems.unknown("pixel_grid", grid, GRIDS))
  end
  combine()
end

local player_gave

---A controller may bring camera settings of its own, as the top-down one does.
---@param player? corbel.Entity
function settings.follow_player(player)
  local given = player and player.camera
  if given ~= player_gave and type(given or {}) == "table" then
    player_gave = given
    -- The kit's controllers serve every edition.
    of_player = given and check_game_wide(problems.CALLER, editions.visible("camera_key", given))
    combine()
  end
end

return settings
