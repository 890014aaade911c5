-- Entity kinds: the game's entities/KIND.lua, or else the kit's.
local editions = require "runtime.editions"
local field_types = require "runtime.field_types"
local hooks = require "runtime.hooks"
local modules = require "runtime.modules"
local native = require "native"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local typos = require "runtime.typos"
local tables = require "runtime.tables"

local kinds = {}

---@class runtime.Kind
---@field name string
---@field fields table what instances read their unset fields from
---@field def table the same, without those that only a later edition gives a meaning
---@field place runtime.Place
---@field base? runtime.Kind the one that it extends
---@field setups function[] the `setup` of each of its bases, and then its own
---@field types table<string, runtime.FieldType> its `field_types`, over those of its bases
---@field has_types boolean

local KIT_FOLDER = "corbel/kit/kinds"

-- A kind may hold any other field for its own use.
local KEYS = {
  w = "positive",
  h = "positive",
  gravity = "number",
  max_fall = "nonnegative",
  extends = "string",
  initial = "string",
  states = "table",
  events = "table",
  replaces = "table",
  field_types = "table",
  setup = "function",
  init = "function",
  update = "function",
  draw = "function",
}
-- The systems that read the further keys check their values.
local SPELLINGS = {
  sprite = "string|table",
  body = "table",
  look = "table",
  light = "table",
  invulnerable = "boolean",
}
for hook in ("touch hazard crush hurt death clip_event"):gmatch("%S+") do
  SPELLINGS["on_" .. hook] = "function"
end
for key, wanted in pairs(KEYS) do
  SPELLINGS[key] = wanted
end
local STATE_KEYS = { enter = "function", update = "function", exit = "function" }

---@type table<string, runtime.Kind|false> by chunk; false while its base is being found
local loaded = {}
---@type table<string, runtime.Kind|false>
local by_name = {}

editions.on_select(function()
  loaded, by_name = {}, {}
end)

---@return string[]
function kinds.names()
  local names = modules.names_in("entities")
  for _, name in ipairs(modules.names_in(KIT_FOLDER)) do
    if editions.has("kind", name) then
      names[#names + 1] = name
    end
  end
  return names
end

---@param name string
---@return string
function kinds.unknown(name)
  local edition = editions.hidden("kind")[name]
  if edition then
    return ("unknown kind '%s'; the kit's needs corbel = \"%s\" in game.lua"):format(name, edition)
  end
  return problems.unknown("kind", name, kinds.names())
end

---Tables that are keyed by name merge one level down, so a kind can add one state or one handler.
---@param base table
---@param def table
---@return table
local function extend(base, def)
  local merged = tables.merge(base)
  for key, value in pairs(def) do
    local inherited = merged[key]
    local by_names = type(value) == "table" and type(inherited) == "table" and value[1] == nil
    local empties_list = by_names and inherited[1] ~= nil and next(value) == nil
    if by_names and not empties_list and key ~= "sprite" then
      value = setmetatable(tables.merge(inherited, value), getmetatable(value))
    end
    merged[key] = value
  end
  return merged
end

---@param kind runtime.Kind
local function check_states(kind)
  local def, place = kind.def, kind.place
  for name, state in pairs(def.states) do
    local at = place:at("states"):at(name)
    schema.check_table(at, state, STATE_KEYS, "state", function(key, value)
      typos.warn(at, "state key", key, value, STATE_KEYS)
    end)
  end
  if def.initial == nil and next(def.states) then
    place:at("states"):report("a kind with states needs `initial`, the name of the first")
  elseif def.initial and not def.states[def.initial] then
    place:at("initial"):report(problems.unknown("state", def.initial, def.states))
  end
end

---@param holder table
---@param path string such as "states.swim"
---@return table copy
local function without(holder, path)
  local copy, key, rest = tables.merge(holder), path:match("^([^.]*)%.?(.*)$")
  copy[key] = rest ~= "" and holder[key] and without(holder[key], rest) or nil
  return copy
end

---One of the kit's kinds, as the game's edition has it.
---@param name string
---@param def table
---@return table
local function in_edition(name, def)
  for field in pairs(editions.hidden("kit_field")) do
    local kind, path = field:match("^([^.]*)%.(.*)$")
    def = kind == name and without(def, path) or def
  end
  for key in pairs(editions.hidden("kind_key")) do
    def = def[key] ~= nil and without(def, key) or def
  end
  return def
end

---Gives a kind the two keys that add up along `extends`.
---@param kind runtime.Kind
---@param base runtime.Kind|false|nil
---@param own table
local function add_up(kind, base, own)
  kind.base = base or nil
  kind.setups = { table.unpack(base and base.setups or {}) }
  table.insert(kind.setups, own.setup)
  local types = field_types.read(own.field_types or {}, kind.place:at("field_types"))
  -- In edition 0.1, a kind that brings its own `init` may give the fields meanings of its own.
  local inherits = base and (editions.rules.joined_hooks or not own.init)
  kind.types = tables.merge(inherits and base and base.types or {}, types)
  kind.has_types = next(kind.types) ~= nil
end

field_types.named.kind = function(name)
  return not kinds.find(name) and kinds.unknown(name) or nil
end

local find

---@param name string
---@param chunk string
---@return runtime.Kind?
local function load_kind(name, chunk)
  local place = problems.place(chunk)
  if loaded[chunk] == false then
    place:at("extends"):report(("kind '%s' extends itself, through others"):format(name))
  end
  if loaded[chunk] ~= nil then
    return loaded[chunk] or nil
  end
  local def = modules.load(chunk)
  if def == nil or not schema.check(place, def ~= true and def or nil, "table", "its result") then
    return nil
  end
  local kits, whole = chunk:find("^corbel/"), def
  def = kits and in_edition(name, def) or def
  local keys, spellings =
    editions.visible("kind_key", KEYS), editions.visible("kind_key", SPELLINGS)
  local good = schema.check_table(place, def, keys, "kind", function(key, value)
    if not kits then
      typos.warn(place, "key", key, value, spellings)
    end
  end)
  local own, base = def, nil
  if good.extends then
    loaded[chunk] = false
    base = find(good.extends, good.extends == name)
    if not base then
      place:at("extends"):report(kinds.unknown(good.extends))
    end
    def = extend(base and base.fields or {}, def)
  end
  -- kit.enemies gives a kind that extends nothing the shared reactions as its base.
  local base_fields = base and base.fields or own["kit.base"]
  if editions.rules.joined_hooks and (base_fields or good.replaces) then
    def = hooks.join(def, base_fields or {}, own, place)
  end
  local kind = { name = name, fields = def, place = place }
  -- The kit's kinds rely on their `setup` in every edition.
  add_up(kind, base, kits and whole or good)
  kind.def = editions.engine_view("kind_key", def)
  loaded[chunk] = kind
  if type(def.states) == "table" then
    check_states(kind)
  end
  return kind
end

---@param name string
---@param kit_only? boolean
---@return runtime.Kind?
function find(name, kit_only)
  local kit_chunk = ("%s/%s.lua"):format(KIT_FOLDER, name)
  return not kit_only and load_kind(name, ("entities/%s.lua"):format(name))
    or editions.has("kind", name) and native.source_text(kit_chunk) and load_kind(name, kit_chunk)
    or nil
end

---@param name string
---@return runtime.Kind?
function kinds.find(name)
  if by_name[name] == nil then
    by_name[name] = find(name) or false
  end
  return by_name[name] or nil
end

---As `find`, but a kind with a fault gives nil, and raises that fault when it is next asked for.
---@param name string
---@return runtime.Kind?
function kinds.try(name)
  local before = by_name[name] == nil and tables.merge(loaded)
  local found, kind = pcall(kinds.find, name)
  if found then
    return kind
  end
  loaded = before or loaded
end

---@param name string
---@return runtime.Kind
function kinds.get(name)
  return by_name[name]
    or kinds.find(schema.expect(name, "string", "the kind"))
    or error(kinds.unknown(name))
end

return kinds
