-- Entity kinds: the game's entities/KIND.lua, or else the kit's.
local modules = require "runtime.modules"
local native = require "native"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local typos = require "runtime.typos"
local tables = require "runtime.tables"

local kinds = {}

---@class runtime.Kind
---@field name string
---@field def table what instances read their unset fields from
---@field place runtime.Place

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
  init = "function",
  update = "function",
  draw = "function",
}
-- The systems that read the further keys check their values.
local SPELLINGS =
  { sprite = "string|table", body = "table", look = "table", invulnerable = "boolean" }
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

function kinds.reset()
  loaded, by_name = {}, {}
end

---@return string[]
function kinds.names()
  local names = modules.names_in("entities")
  for _, name in ipairs(modules.names_in(KIT_FOLDER)) do
    names[#names + 1] = name
  end
  return names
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
    if by_names and key ~= "sprite" then
      value = tables.merge(inherited, value)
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
  local good = schema.check_table(place, def, KEYS, "kind", function(key, value)
    if not chunk:find("^corbel/") then
      typos.warn(place, "key", key, value, SPELLINGS)
    end
  end)
  if good.extends then
    loaded[chunk] = false
    local base = find(good.extends, good.extends == name)
    if not base then
      place:at("extends"):report(problems.unknown("kind", good.extends, kinds.names()))
    end
    def = extend(base and base.def or {}, def)
  end
  local kind = { name = name, def = def, place = place }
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
    or native.source_text(kit_chunk) and load_kind(name, kit_chunk)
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

---@param name string
---@return runtime.Kind
function kinds.get(name)
  return by_name[name]
    or kinds.find(schema.expect(name, "string", "the kind"))
    or error(problems.unknown("kind", name, kinds.names()))
end

return kinds
