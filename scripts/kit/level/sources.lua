-- Loads the level that a room names: a map file, one level of a project, or text tiles.
local dev_modules = require "runtime.dev_modules"
local editions = require "runtime.editions"
local kinds = require "runtime.kinds"
local native = require "native"
local problems = require "runtime.problems"

local sources = {}

---@class kit.LevelSource
---@field place runtime.Place the script that names it
---@field path? string
---@field level? string
---@field solid? string[]
---@field text? string
---@field [string] any

---@class kit.LoadedLevel
---@field id integer
---@field bounds corbel.Rect
---@field start { x: number, y: number }
---@field tile_size integer
---@field tile_width integer
---@field surface_fault? string

-- These classes have their own meaning in a map, even if a kind shares the name.
local RESERVED = { player = true, area = true, trigger = true, camera = true }

---@type table<string, string>?, string[]?
local kind_by_class, classes
-- A test may start the game in another edition, with no reload.
local edition_of_classes

local function find_classes()
  if edition_of_classes == editions.current then
    return
  end
  kind_by_class, classes, edition_of_classes = {}, {}, editions.current
  for _, name in ipairs(kinds.names()) do
    local class = name:lower()
    local reserved = RESERVED[class] or editions.added("map_class", class)
    if not reserved and not kind_by_class[class] then
      kind_by_class[class], classes[#classes + 1] = name, class
    end
  end
end

---@param class? string
---@return string? kind that an object of this class spawns
function sources.kind_of(class)
  find_classes()
  return class and assert(kind_by_class)[class:lower()]
end

---@param solid? string|table
---@param place runtime.Place
---@return string[]?
function sources.layer_names(solid, place)
  local names = type(solid) == "string" and { solid } or solid
  for _, name in
    pairs(names or {} --[[@as table]])
  do
    if type(name) ~= "string" then
      return place:at("solid"):report("solid must be a layer's name, or a list of them")
    end
  end
  return names --[[@as string[]?]]
end

---Finding the line of a room's text tiles is slow, so it is done only to report a fault, by loading
---them a second time.
---@param load fun(request: table): table?, string?
---@param source kit.LevelSource
---@return table?, string?
local function load_text(load, source)
  local result = load { text = source.text, file = "tiles" }
  if result then
    return result
  end
  local chunk = source.place.chunk --[[@as string]]
  local file = native.chunk_path(chunk)
  local key_lines = dev_modules.find("dev.key_lines")
  local line = key_lines and key_lines.of_long_string(native.source_text(chunk) or "", source.text)
  local fault = select(2, load { text = source.text, file = file, line = line }) --[[@as string]]
  local placed = select(2, problems.split(fault))
  return nil, placed and fault or source.place:at("tiles"):describe() .. fault:sub(#file + 1)
end

---@param load fun(request: table): table?, string?
---@param source kit.LevelSource
---@return table? result
---@return string? fault
local function attempt(load, source)
  if source.text then
    return load_text(load, source)
  end
  find_classes()
  local result, fault = load {
    path = source.path,
    level = source.level,
    solid = source.solid,
    kinds = classes,
    every_tile = source.every_tile,
    blends_layers = editions.rules.layer_blend_modes or native.launch().map ~= nil,
    guesses_solid = editions.rules.guess_solid_layers or native.launch().map ~= nil,
  }
  -- A fault that names no line of the map is reported at the script that asked for the map.
  if fault and not select(2, problems.split(fault)) and not native.launch().map then
    local key = fault:find("no layer") and "solid" or fault:find("no level") and "level"
    fault = source.place:at(key or source.key or "map"):describe() .. ": " .. fault
  end
  return result, fault
end

---@param source kit.LevelSource
---@return kit.LoadedLevel?
---@return string? fault
function sources.try(source)
  return attempt(native.level_load, source)
end

---Has the level loaded between ticks, so that `try` or `load` will find it ready.
---@param source kit.LevelSource
function sources.expect(source)
  if source.text then
    native.level_expect { text = source.text, file = "tiles" }
  else
    attempt(native.level_expect, source)
  end
end

---@param load fun(request: table): table?, string?
---@return fun(source: kit.LevelSource): table?
local function reporting(load)
  return function(source)
    local result, fault = attempt(load, source)
    if fault then
      problems.report(fault)
    end
    return result
  end
end

sources.load = reporting(native.level_load)
sources.list = reporting(native.level_list)

---@param source kit.LevelSource
---@return corbel.Rect? nil if it cannot be read
function sources.bounds(source)
  return (attempt(native.level_bounds, source))
end

return sources
