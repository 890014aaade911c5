-- Editions. `corbel = "0.2"` in game.lua opts in to the names and the behaviour that could change a
-- game written for an earlier release. CHANGES lists all of them, one to a row.
--
-- { GROUP, NAME } adds a name. A game of an earlier edition may use that name for itself, so there
-- the engine does not check, suggest, read or spawn it. The row is all that this takes, unless the
-- list says more.
--   game_key, room_key, kind_key   `def` reads as nil. Read an entity's own field with `has`.
--   camera_key, look_key           of `camera` in game.lua and a room's cameras; of a look
--   game_method, room_method, entity_method
--   kind                           a file of kit/kinds
--   kit_field                      a field of one such file, as "player.states.swim"
--   map_class                      it then spawns no kind. Ask `has` before reading its objects.
--   tile_property                  ask `has` before reading it, or giving its name to the loader
--
-- { "player", "camera" or "dialogue", KEY, default = VALUE } changes a default. The module keeps
-- 0.1's value.
--
-- { "rule", NAME } turns on `editions.rules.NAME`. For C to see it, add it to Rules in host.h.
--
-- The kit loads before game.lua does, so ask when a function runs, never at a file's top level.
-- tests/e2e/test_editions.py tries every row in both editions. docs/editions.md tells users of it.
local native = require "native"
local tables = require "runtime.tables"

local editions = {}

---@class runtime.EditionRow
---@field [1] string its group
---@field [2] string its name
---@field default? any

---@type { name: string, [integer]: runtime.EditionRow }[] oldest first
editions.CHANGES = {
  { name = "0.1" },
  {
    name = "0.2",

    -- Bodies and the player
    { "rule", "exact_fractions" },
    { "rule", "analogue_walk" },
    { "kit_field", "topdown.invulnerable_time" },
    { "player", "accel_time", default = 0.08 },
    { "player", "stop_time", default = 0.05 },
    { "player", "air_accel_time", default = 0.11 },
    { "player", "bleed_time", default = 0.2 },
    { "player", "air_bleed_time", default = 0.4 },
    { "player", "fast_fall", default = 1.5 },
    { "player", "keep_presses", default = true },
    { "player", "lift_grace", default = 0.16 },
    { "player", "dash_freeze", default = 0.05 },
    { "player", "dash_jump", default = 1 },
    { "player", "squash", default = 0.25 },
    { "kit_field", "player.refill" },
    { "kit_field", "player.launch" },
    { "kit_field", "player.immerse" },
    { "kit_field", "player.set_tuning" },
    { "kit_field", "player.states.swim" },
    { "kit_field", "player.states.tread" },
    { "rule", "read_only_tuning" },
    { "rule", "states_spend_presses" },
    { "rule", "lifts_cross_rooms" },

    -- Kinds and maps
    { "rule", "joined_hooks" },
    { "rule", "scripts_load_ahead" },
    { "kind_key", "replaces" },
    { "kind_key", "setup" },
    { "kind_key", "field_types" },
    { "entity_method", "attach" },
    { "entity_method", "detach" },
    { "entity_method", "attached_to" },
    { "kind", "spring" },
    { "kind", "crumble" },
    { "kind", "crate" },
    { "kind", "breakable" },
    { "kind", "water" },
    { "kind", "wind" },
    { "kind", "flyer" },
    { "kind", "turret" },
    { "kind", "bolt" },
    { "rule", "guess_solid_layers" },
    { "tile_property", "friction" },
    { "tile_property", "conveyor" },

    -- Saves, menus, text and sound
    { "game_key", "settings" },
    { "game_key", "fonts" },
    { "game_key", "language" },
    { "rule", "play_returns_sound" },
    { "game_key", "dialogue" },
    { "dialogue", "ornate", default = true },
    { "rule", "skips_stop_early" },
    { "game_key", "save" },
    { "rule", "saved_max_hp" },
    { "game_key", "title_screen" },
    { "game_key", "menu_style" },
    { "game_key", "pause_menu" },
    { "room_key", "pause_menu" },
    { "game_key", "map_screen" },
    { "room_key", "map_screen" },
    { "game_key", "minimap" },
    { "room_key", "minimap" },

    -- The camera
    { "camera_key", "rail" },
    { "camera_key", "roll" },
    { "camera_key", "noise" },
    { "camera_key", "noise_frequency" },
    { "camera_key", "lock_x" },
    { "camera_key", "lock_y" },
    { "camera_key", "look_ahead_y" },
    { "camera_key", "look_ahead_speed" },
    { "camera_key", "look_ahead_stays" },
    { "camera_key", "hop_height" },
    { "camera", "look_ahead_y", default = 24 },
    { "camera", "look_ahead_speed", default = 160 },
    { "camera", "look_ahead_stays", default = true },
    { "camera", "platform_snap", default = true },
    { "camera", "hop_height", default = 64 },
    { "rule", "blends_ease_over" },

    -- The picture
    { "game_key", "effects" },
    { "room_key", "effects" },
    { "room_method", "set_effects" },
    { "look_key", "blend" },
    { "look_key", "palette" },
    { "rule", "layer_blend_modes" },
    { "game_key", "transition" },
    { "rule", "smooth_scrolling" },
    { "game_key", "ambient" },
    { "room_key", "ambient" },
    { "room_key", "lights" },
    { "kind_key", "light" },
    { "entity_method", "set_light" },
    { "map_class", "light" },
    { "look_key", "unlit" },
    { "look_key", "glow" },
    { "rule", "light_properties" },
  },
}

editions.NEWEST = editions.CHANGES[#editions.CHANGES].name

---The edition of the game that is loaded.
editions.current = ""

---Filled in place, so that modules may hold it.
---@type table<string, boolean>
editions.rules = setmetatable({}, {
  __index = function(_, name)
    error(("no edition has a rule '%s'"):format(name))
  end,
})

local NONE = {}

---@type table<string, table<string, string>> by group and name, the later edition that adds it
local hidden = {}
---@type table<string, table<string, any>> by group and name, for this edition and those before it
local in_force = {}
---@type function[]
local listeners = {}

---@param name string a known edition
local function apply(name)
  editions.current, hidden, in_force = name, {}, {}
  local later = false
  for _, edition in ipairs(editions.CHANGES) do
    for _, change in ipairs(edition) do
      local group, key = change[1], change[2]
      if group == "rule" then
        editions.rules[key] = not later
      elseif later then
        hidden[group] = hidden[group] or {}
        hidden[group][key] = edition.name
      else
        in_force[group] = in_force[group] or {}
        in_force[group][key] = change.default == nil or change.default
      end
    end
    later = later or edition.name == name
  end
  native.set_edition(editions.rules, hidden)
end

apply(editions.CHANGES[1].name)

---@param given any
---@return string? complaint
local function complaint_about(given)
  if type(given) ~= "string" then
    local found = type(given) == "number" and "the number " .. given or "a " .. type(given)
    local message = 'corbel must be an edition in quotes, as in corbel = "%s", not %s'
    return message:format(editions.NEWEST, found)
  end
  for _, edition in ipairs(editions.CHANGES) do
    if edition.name == given then
      return nil
    end
  end
  local message = 'the game asks for edition "%s", which this engine does not know; '
    .. 'its newest is "%s"'
  return message:format(given, editions.NEWEST)
end

---Takes up the edition that game.lua names. It runs on every load, so the line may change in play.
---@param given any `corbel` in game.lua
---@param place runtime.Place
function editions.select(given, place)
  local complaint = given ~= nil and complaint_about(given)
  if complaint then
    place:report(complaint)
  end
  apply(complaint and editions.NEWEST or given or editions.CHANGES[1].name)
  for _, listener in ipairs(listeners) do
    listener()
  end
end

---For a module of the runtime that holds something which depends on the edition.
---@param listener function called after each `select`
function editions.on_select(listener)
  listeners[#listeners + 1] = listener
end

---The names of a group that the game's edition lacks, each with the edition that adds it.
---@param group string
---@return table<string, string>
function editions.hidden(group)
  return hidden[group] or NONE
end

---False if only a later edition has the name.
---@param group string
---@param name string
---@return boolean
function editions.has(group, name)
  return editions.hidden(group)[name] == nil
end

---True if the game's edition, or one before it, added the name.
---@param group string
---@param name string
---@return boolean
function editions.added(group, name)
  return (in_force[group] or NONE)[name] ~= nil
end

---A copy of one of the engine's tables, without the names that the game's edition lacks.
---@generic T: table
---@param group string
---@param by_name T
---@return T
function editions.visible(group, by_name)
  local copy = tables.merge(by_name)
  for name in pairs(editions.hidden(group)) do
    copy[name] = nil
  end
  return copy
end

---A script's table as the engine may read it: a key that only a later edition has is the game's
---own, and reads as nil. Nearly always there is none, and the result is the table itself.
---@param group string
---@param fields table
---@return table
function editions.engine_view(group, fields)
  local own = editions.hidden(group)
  for name in pairs(own) do
    if fields[name] ~= nil then
      return setmetatable({}, {
        __index = function(_, key)
          if not own[key] then
            return fields[key]
          end
        end,
        __newindex = fields,
        __pairs = function()
          return pairs(editions.visible(group, fields))
        end,
      })
    end
  end
  return fields
end

---@param group "player"|"camera"|"dialogue"
---@param oldest table the defaults of edition 0.1
---@return table defaults those of the game's edition, in a new table
function editions.defaults(group, oldest)
  return tables.merge(oldest, in_force[group] or NONE)
end

---For a fault that `corbel check` did not find in release 0.1.0. In a game of that edition, what
---is reported at the returned place is only printed as a warning, and leaves the status at 0.
---@param place runtime.Place in a file
---@return runtime.Place
function editions.lenient(place)
  if editions.current ~= editions.CHANGES[1].name then
    return place
  end
  local function warn(_, message)
    native.warn(place:describe() .. ": warning: " .. message)
  end
  local function at(_, key)
    return editions.lenient(place:at(key))
  end
  return setmetatable({ at = at, report = warn, warn = warn }, { __index = place })
end

return editions
