-- The game that stands in for game.lua when a map is played by itself.
local camera_settings = require "kit.director.settings"
local game = require "runtime.game"
local native = require "native"
local problems = require "runtime.problems"
local sources = require "kit.level.sources"
local world_map = require "kit.level.world_map"

---@type runtime.System
local bare = {}

local KIT_TILE = 16
local WIDTH, HEIGHT = table.unpack(game.DEFAULT_RESOLUTION)
local TWO_TILE_SCALE, LARGEST_SCALE = 4, 16

---Art with tiles past 64 px draws its characters about one tile high, where small art uses two.
---@param tile_size integer
---@return integer
local function scale_for(tile_size)
  local scale = math.max(1, math.floor(tile_size / KIT_TILE))
  return scale <= TWO_TILE_SCALE and scale or math.max(TWO_TILE_SCALE, math.floor(scale / 2))
end

---@param launch { map: string, room: string?, solid: string? }
---@return table
function bare.bare_game(launch)
  local file = launch.map
  local place = problems.fixed_place(native.level_path(file))
  game.place = place
  local first = assert(world_map.open_world(file, place))
  local start = launch.room and world_map.room_of_level(launch.room)
    or world_map.room_of_level(first.name)
  local site = assert(world_map.site_of(assert(start), {}))
  local source = { path = site.path, level = site.name, place = place }
  source.solid = sources.layer_names(launch.solid, place)
  local scale = math.min(scale_for(assert(sources.load(source)).tile_size), LARGEST_SCALE)
  return {
    title = file,
    start = start,
    resolution = { WIDTH * scale, HEIGHT * scale },
    camera = scale > 1 and camera_settings.scaled(scale) or nil,
    player = scale > 1 and { scale = scale } or nil,
  }
end

---Lets --room name a level in any letter case.
function bare.start(arrival)
  if native.launch().map then
    arrival.room = world_map.room_of_level(arrival.room) or arrival.room
  end
end

return bare
