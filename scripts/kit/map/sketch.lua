-- A room's terrain as a few rectangles, for the map. It is worked out in square patches, when one
-- first comes into view. Only `draw` uses these, so they are no part of the game's state.
local native = require "native"
local room_scripts = require "runtime.room_scripts"
local sources = require "kit.level.sources"
local world_map = require "kit.level.world_map"

local sketch = { PATCH = 32, SOLID = 1, ONE_WAY = 2, HAZARD = 4, LADDER = 8 } -- as in terrain.h

local PATCH = sketch.PATCH
-- A cell that holds several kinds of ground shows the first of these.
local KINDS = { sketch.HAZARD, sketch.SOLID, sketch.ONE_WAY, sketch.LADDER }
local ROW_STRIDE = 1 << 24

---The x, y, w, h and kind of each rectangle, in cells from the room's corner.
---@alias kit.Patch integer[]

---@type table<string, { version: any, [integer]: table<integer, kit.Patch> }> by room and cell size
local sketches = {}

---Its level is asked for each time, since one that is out of use may have been freed.
---@param id string
---@return fun(x: integer, y: integer, w: integer, h: integer): integer
local function terrain_of(id)
  local def, place = room_scripts.find(id)
  local source = def and world_map.source_of(id, def, place)
  local level = source and sources.try(source)
  return function(x, y, w, h)
    return level and native.level_terrain(level.id, x, y, w, h) or 0
  end
end

---Ground counts if it fills the cell's middle, so that a narrow passage stays open.
---@param terrain function
---@return integer
local function kind_at(terrain, x, y, cell)
  local found, middle = terrain(x, y, cell, cell), (cell - 1) // 2
  if found & sketch.SOLID ~= 0 and terrain(x + middle, y + middle, 1, 1) & sketch.SOLID == 0 then
    found = found & ~sketch.SOLID
  end
  for _, kind in ipairs(KINDS) do
    if found & kind ~= 0 then
      return kind
    end
  end
  return 0
end

---Runs of one kind become rectangles, which grow downward while the next row has the same run.
---@param id string
---@param bounds corbel.Rect in the room's own coordinates
---@param cell integer
---@param left integer the patch's first column
---@param top integer
---@return kit.Patch
local function make_patch(id, bounds, cell, left, top)
  local terrain, patch, growing = terrain_of(id), {}, {}
  local right = math.min(left + PATCH, math.ceil(bounds.w / cell))
  for row = top, math.min(top + PATCH, math.ceil(bounds.h / cell)) - 1 do
    local start, kind = left, 0
    for column = left, right do
      local here = column < right
          and kind_at(terrain, bounds.x + column * cell, bounds.y + row * cell, cell)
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
  local room = sketches[id] or {}
  local patches, key = room[cell] or {}, down * ROW_STRIDE + across
  if not patches[key] then
    local bounds = { x = box.x - x, y = box.y - y, w = box.w, h = box.h }
    patches[key] = make_patch(id, bounds, cell, across * PATCH, down * PATCH)
    sketches[id], room[cell] = room, patches
  end
  return patches[key]
end

return sketch
