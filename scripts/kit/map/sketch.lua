-- A room's terrain as a few rectangles, for the map. It is worked out in square patches, when one
-- first comes into view. Only `draw` uses these, so they are no part of the game's state.
local clamp = require "kit.clamp"
local native = require "native"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local sources = require "kit.level.sources"
local tile_edits = require "kit.level.tile_edits"
local world_map = require "kit.level.world_map"

local sketch = { PATCH = 32, SOLID = 1, ONE_WAY = 2, HAZARD = 4, LADDER = 8 } -- as in terrain.h

local PATCH = sketch.PATCH
-- A cell that holds several kinds of ground shows the first of these.
local KINDS = { sketch.HAZARD, sketch.SOLID, sketch.ONE_WAY, sketch.LADDER }
local ROW_STRIDE = 1 << 24

---The x, y, w, h and kind of each rectangle, in cells from the room's corner.
---@alias kit.Patch integer[]

---@type table<string, { revision: integer, [integer]: table }> patches, by room and cell size
local sketches = {}

---@type table<integer, integer> by the bits of the ground in a cell
local SHOWN = {}
for bits = 0, 15 do
  SHOWN[bits] = 0
  for index = #KINDS, 1, -1 do
    SHOWN[bits] = bits & KINDS[index] ~= 0 and KINDS[index] or SHOWN[bits]
  end
end

---Its level is asked for each time, since one that is out of use may have been freed.
---@param id string
---@param ... integer the x, y, cell, columns and rows to survey
---@return string cells empty if the room has no level
local function survey(id, ...)
  local def, place = room_scripts.find(id)
  local source = def and world_map.source_of(id, def, place)
  local edits = tile_edits.list(id)
  if source and edits[1] and id ~= rooms.current.id then
    source.every_tile = true
  end
  local level = source and sources.try(source)
  return level and native.tile_survey(level.id, edits, ...) or ""
end

---Runs of one kind become rectangles, which grow downward while the next row has the same run.
---@param id string
---@param bounds corbel.Rect in the room's own coordinates
---@param cell integer
---@param left integer the patch's first column
---@param top integer
---@return kit.Patch
local function make_patch(id, bounds, cell, left, top)
  local columns = clamp(math.ceil(bounds.w / cell) - left, 0, PATCH)
  local rows = clamp(math.ceil(bounds.h / cell) - top, 0, PATCH)
  local cells = survey(id, bounds.x + left * cell, bounds.y + top * cell, cell, columns, rows)
  local patch, growing, right = {}, {}, left + columns
  for row = top, top + rows - 1 do
    local start, kind = left, 0
    for column = left, right do
      local here = column < right and SHOWN[cells:byte((row - top) * columns + column - left + 1)]
        or 0
      if here ~= kind then
        local at = growing[start]
        local continues = at
          and patch[at + 1] + patch[at + 3] == row
          and patch[at + 2] == column - start
        if continues and patch[at + 4] == kind and kind ~= sketch.ONE_WAY then
          patch[at + 3] = patch[at + 3] + 1
        elseif kind ~= 0 then
          growing[start] = #patch + 1
          table.move({ start, row, column - start, 1, kind }, 1, 5, #patch + 1, patch)
        end
        start, kind = column, here
      end
    end
  end
  return patch
end

---@param id string
---@param box corbel.Rect the room in the world
---@param x integer where its (0, 0) lies
---@param y integer
---@param cell integer the room's pixels to a cell
---@param across integer which patch, from 0
---@param down integer
---@return kit.Patch
function sketch.patch(id, box, x, y, cell, across, down)
  local room, revision = sketches[id], tile_edits.revision(id)
  if not room or room.revision ~= revision then
    room = { revision = revision }
  end
  local patches, key = room[cell] or {}, down * ROW_STRIDE + across
  if not patches[key] then
    local bounds = { x = box.x - x, y = box.y - y, w = box.w, h = box.h }
    patches[key] = make_patch(id, bounds, cell, across * PATCH, down * PATCH)
    sketches[id], room[cell] = room, patches
  end
  return patches[key]
end

return sketch
