-- The settings of an entity's body: its kind's `body`, with the changes that `set_body` has made.
local layers = require "kit.physics.layers"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

local bodies = {}

local TYPES = { actor = true, ghost = true, solid = true, platform = true }
local KEYS = {
  type = "string",
  layer = "string",
  ignores = "string|table",
  drag = "nonnegative",
  bounce = "nonnegative",
  mass = "positive",
  holding = "number",
  nudge_up = "nonnegative",
  nudge_down = "nonnegative",
  nudge_side = "nonnegative",
  lock_x = "boolean",
  lock_y = "boolean",
  slopes = "boolean",
  one_ways = "boolean",
  confined = "boolean",
  dead = "boolean",
}

-- These sound like settings of a body, but are fields of the entity.
local ENTITY_FIELDS = tables.set_of "w h gravity max_fall vx vy"

---@param key any
---@return string
local function unknown_setting(key)
  if ENTITY_FIELDS[key] then
    return ("'%s' is a field of the kind or the entity, so move it out of `body`"):format(key)
  end
  return problems.unknown("body setting", key, KEYS)
end

---@type table<runtime.Kind, table> checked once for each load
local of_kind = {}

---@param kind runtime.Kind
---@return table
function bodies.of_kind(kind)
  if not of_kind[kind] then
    local place = kind.place:at("body")
    local function refuse(key)
      place:at(key):report(unknown_setting(key))
    end
    local settings = schema.check_table(place, kind.def.body or {}, KEYS, "body setting", refuse)
    if settings.type and not TYPES[settings.type] then
      place:at("type"):report(problems.unknown("body type", settings.type, TYPES))
    end
    layers.check(place:at("layer"), settings.layer)
    layers.check(place:at("ignores"), settings.ignores)
    of_kind[kind] = settings
  end
  return of_kind[kind]
end

---@param record runtime.Entity
---@param changes? table
local function apply(record, changes)
  local settings = { layer = record.is_player and "player" or nil }
  for _, source in ipairs { bodies.of_kind(record.kind), record.body or {}, changes } do
    for key, value in native.unordered_next, source do
      settings[key] = value
    end
  end
  -- Its parent decides where it is, so nothing may stop or crush it.
  if record.attachment and (settings.type or "actor") == "actor" then
    settings.type = "ghost"
  end
  native.set_body(record.self, settings)
end

bodies.refresh = apply

---@param self corbel.Entity
---@param changes corbel.Body
function bodies.set(self, changes)
  local record = owners.of(self)
  for key in pairs(schema.expect(changes, "table", "body")) do
    if ENTITY_FIELDS[key] then
      error(unknown_setting(key))
    end
  end
  schema.expect_options(changes, KEYS, "body")
  apply(record, changes)
  record.body = record.body or {}
  for key, value in native.unordered_next, changes do
    record.body[key] = value
  end
end

---@param record runtime.Entity
function bodies.adopt(record)
  local own = not record.body and rawget(record.self, "body")
  if type(own) == "table" then
    bodies.set(record.self, own)
  elseif record.def.body or record.has_body or record.body then
    apply(record)
  end
  record.has_body = record.def.body and true
end

---Whatever a game makes its player is on the player's layer, unless it names another.
---@param player? corbel.Entity
function bodies.note_player(player)
  local record = player and owners.find(player)
  if record and record.kind and not record.is_player then
    record.is_player = true
    apply(record)
  end
end

return bodies
