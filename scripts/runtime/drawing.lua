-- The game's drawing settings, the scripts' part of each frame, and particles in a room.
local dev_modules = require "runtime.dev_modules"
local game = require "runtime.game"
local looks = require "runtime.looks"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local systems = require "runtime.systems"

require "runtime.canvases"

local drawing = {}

local DEFAULT_LAYERS = { "back", "map", "entities", "map_front", "front" }

drawing.game_keys =
  { background = "string|table", font = "table", fonts = "table", sorting_layers = "table" }

---@type table? absent from a packed game
local guard

---Calls `body`, which runs a script's `draw`. While developing, it raises if the world changed.
---@param name string tells apart the callers
---@param blamed function the script's draw function
---@param body function
function drawing.call(name, blamed, body, ...)
  if guard then
    guard.call(name, blamed, body, ...)
  else
    body(...)
  end
end

---@param declared (string|table)[]
local function set_layers(declared)
  local layers, seen = {}, {}
  for index, entry in ipairs(declared) do
    layers[index] = type(entry) == "table" and entry or { name = entry }
    local name = tostring(layers[index].name)
    if seen[name] or name == "hud" then
      error(("the sorting layer '%s' exists already"):format(name), 0)
    end
    seen[name] = true
  end
  if not seen.back then
    table.insert(layers, 1, { name = "back" })
  end
  if not seen.front then
    layers[#layers + 1] = { name = "front" }
  end
  if not (seen.map and seen.entities and seen.map_front) then
    error('sorting_layers must list "map", "entities" and "map_front" among its own', 0)
  end
  native.art_set_layers(layers)
end

---@param def table
---@param place runtime.Place
function drawing.configure(def, place)
  guard = dev_modules.find("dev.draw_guard")
  if
    not problems.try(place:at("sorting_layers"), set_layers, def.sorting_layers or DEFAULT_LAYERS)
  then
    set_layers(DEFAULT_LAYERS)
  end
  native.font_forget_names()
  for name, font in pairs(def.fonts or {}) do
    problems.try(place:at("fonts"):at(name), native.font_name, name, font)
  end
  problems.try(place:at("font"), native.font_set_default, def.font)
  local camera = type(def.camera) == "table" and def.camera or {}
  problems.try(place:at("background"), native.art_set_screen, {
    width = game.width,
    height = game.height,
    screen_grid = camera.pixel_grid == "screen",
    crop_x = camera.crop_x ~= false,
    crop_y = camera.crop_y ~= false,
    background = def.background,
  })
end

---@param self corbel.Room
---@param options corbel.ParticleOptions
local function particles(self, options)
  owners.of(self)
  native.particles_emit(options)
end

public.add("corbel.Room", { particles = particles })

---@param dt number
function drawing.move(dt)
  native.particles_step(dt)
end

---@param arrival runtime.Arrival
function drawing.room_leaving(_, arrival)
  local shift = arrival.how == "edge" and arrival.shift or {}
  native.particles_carry(shift.x, shift.y)
end

---@param records runtime.Entity[]
local function draw_entities(records)
  for index = 1, #records do
    local record = records[index]
    if native.draw_begin(record.look) then
      record.def.draw(record.self)
    end
  end
end

---@param name string
---@param owner runtime.Owner
local function draw_owner(name, owner)
  local draw = owner.def.draw
  if draw then
    native.draw_begin()
    drawing.call(name, draw, draw, owner.self)
  end
end

---Runs every draw function, after the map, the looks and the particles have been recorded.
function drawing.frame()
  for name, records in pairs(looks.drawers()) do
    drawing.call(name, records[1].def.draw, draw_entities, records)
  end
  draw_owner("the room", rooms.current)
  for _, draw in ipairs(systems.all("draw")) do
    native.draw_begin()
    draw()
  end
  draw_owner("the game", game)
end

return drawing
