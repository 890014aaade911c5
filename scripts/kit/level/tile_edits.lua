-- Tiles that scripts have changed. The tables here are the state, which is hashed and saved. The
-- engine's own table of edits is made from them whenever the room's levels are placed, so the edits
-- outlive a reload of the map.
local edges = require "kit.level.edges"
local layout = require "kit.level.layout"
local native = require "native"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local save = require "runtime.save"
local schema = require "runtime.schema"
local sources = require "kit.level.sources"
local state = require "runtime.state"
local world_map = require "kit.level.world_map"

---@class kit.TileEditSystem: runtime.System
local tile_edits = {}

---By room, by layer, and by "column,row".
---@alias kit.TileEdits table<string, table<string, table<string, corbel.Tile>>>

---@type kit.TileEdits
local saved = save.section("tiles")
---@type kit.TileEdits these last while their room is in play, and cover the saved ones
local unsaved = state.keep("kit.unsaved_tiles")

local OPTIONS = { save = "boolean" }

---A save may have been edited, or written for an older map.
---@param value any
---@return table
local function table_or_empty(value)
  return type(value) == "table" and value or {}
end

---@param id string the room
---@return { [1]: string, [2]: number, [3]: number, [4]: corbel.Tile }[] # layer, column, row, tile
function tile_edits.list(id)
  local list = {}
  for _, edits in ipairs { saved, unsaved } do
    for layer, cells in pairs(table_or_empty(edits[id])) do
      for key, tile in pairs(table_or_empty(cells)) do
        local column, row =
          tostring(key):match("^(%-?%d%d?%d?%d?%d?%d?%d?),(%-?%d%d?%d?%d?%d?%d?%d?)$")
        if column then
          list[#list + 1] = { tostring(layer), tonumber(column), tonumber(row), tile }
        end
      end
    end
  end
  return list
end

---Changes whenever any room's edits may have, for the map's pictures of them.
local revision = 1
---@type table<string, integer> by room, the revision of its last `set`
local set_at = {}
local laid_out_at = 1

---@param id string
---@return integer revision 0 if the room has no edits
function tile_edits.revision(id)
  return (saved[id] or unsaved[id]) and math.max(laid_out_at, set_at[id] or 0) or 0
end

---An edit that no longer fits the map is left out, but kept.
---@param id string the room
---@param placed integer? the number of its level among those in play
---@return boolean reload whether its level must be loaded again, with every tile
local function apply(id, placed)
  local lacks_tile = false
  for _, edit in ipairs(tile_edits.list(id)) do
    local _, _, lacking = native.tile_set(placed, table.unpack(edit, 1, 4))
    lacks_tile = lacks_tile or lacking == true
  end
  local reload = lacks_tile and not world_map.needs_every_tile[id]
  if reload then
    world_map.needs_every_tile[id] = true
  end
  return reload
end

---@param room runtime.Room
local function place_levels(room)
  local source = world_map.source_of(room.id, room.def, room.place)
  local loaded = source and sources.load(source)
  room.level = loaded and loaded.id
  edges.join(room)
end

---@param room runtime.Room its levels have just been placed
local function apply_all(room)
  revision = revision + 1
  laid_out_at = revision
  local placed, reload = 0, false
  for _, neighbour in ipairs(room.neighbours) do
    if neighbour.id then
      placed = placed + 1
      reload = apply(neighbour.room, placed) or reload
    end
  end
  if room.level and apply(room.id) or reload then
    place_levels(room)
    apply_all(room)
  end
end

---@param room runtime.Room
local function lay_out_again(room)
  place_levels(room)
  apply_all(room)
end

function tile_edits.room_layout(room, arrival)
  if arrival then
    local in_play = { [room.id] = true }
    for _, neighbour in ipairs(room.neighbours) do
      in_play[neighbour.room] = true
    end
    for id in pairs(unsaved) do
      unsaved[id] = arrival.how == "edge" and in_play[id] and unsaved[id] or nil
    end
  end
  apply_all(room)
end

function tile_edits.save_reset()
  lay_out_again(rooms.current)
end

function tile_edits.room_renamed(old, new)
  for _, edits in ipairs { saved, unsaved } do
    edits[old], edits[new] = nil, edits[new] or edits[old]
  end
end

---@return runtime.Room
local function mapped_room()
  local room = layout.room()
  return room.level and room or error(("room '%s' has no map or tiles"):format(room.id))
end

---@param edits kit.TileEdits
---@param id string
---@param layer string
---@return table<string, corbel.Tile>
local function cells_of(edits, id, layer)
  edits[id] = table_or_empty(edits[id])
  edits[id][layer] = table_or_empty(edits[id][layer])
  return edits[id][layer]
end

---@param layer string
---@param column integer
---@param row integer
---@return corbel.Tile
local function get(layer, column, row)
  mapped_room()
  return native.tile_get(nil, layer, column, row)
end

---@param layer string
---@param column integer
---@param row integer
---@param tile corbel.Tile
---@param options? { save: boolean? }
local function set(layer, column, row, tile, options)
  local room = mapped_room()
  if options ~= nil then
    schema.expect_options(schema.expect(options, "table", "the options"), OPTIONS, "the options")
  end
  local name, fault, lacking = native.tile_set(nil, layer, column, row, tile)
  if lacking and not world_map.needs_every_tile[room.id] then
    world_map.needs_every_tile[room.id] = true
    lay_out_again(room)
    name, fault = native.tile_set(nil, layer, column, row, tile)
  end
  if not name then
    error(fault)
  end
  local key, cells = ("%d,%d"):format(column, row), cells_of(unsaved, room.id, name)
  if options and options.save then
    cells[key], cells = nil, cells_of(saved, room.id, name)
  end
  revision = revision + 1
  cells[key], set_at[room.id] = tile, revision
end

local function reset()
  native.changing()
  local room = layout.room()
  saved[room.id], unsaved[room.id] = nil, nil
  lay_out_again(room)
end

public.add("corbel.map", { get = get, set = set, reset = reset })

return tile_edits
