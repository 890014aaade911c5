-- LDtk writes an entity's place more than once, for the convenience of other importers: as a cell,
-- in the world's coordinates, and in the project's table of contents. These keep the copies right.
local json_places = require "dev.json_places"

local ldtk_derived = {}

---@class dev.EntityMove
---@field iid? string
---@field dx integer
---@field dy integer
---@field w integer
---@field h integer

---@alias dev.Rewrite { number: runtime.Number?, value: number }

---@param text string
---@param at? integer
---@param by number
---@return dev.Rewrite
local function shifted(text, at, by)
  local number = json_places.number(text, at)
  return { number = number, value = number and number.value + by or 0 }
end

---As in LDtk, a pivot on the far edge counts for the cell before it, and cells round toward zero.
---@param place number
---@param pivot number
---@param grid_size integer
---@return integer
local function cell_of(place, pivot, grid_size)
  local cells = (place - (pivot == 1 and 1 or 0)) / grid_size
  return cells < 0 and math.ceil(cells) or math.floor(cells)
end

---@param text string
---@param members table<string, integer> the entity's
---@param source table
---@param px corbel.Point its new place
---@param move dev.EntityMove
---@return dev.Rewrite[]
function ldtk_derived.in_entity(text, members, source, px, move)
  local rewrites =
    { shifted(text, members.__worldX, move.dx), shifted(text, members.__worldY, move.dy) }
  local column, row = json_places.pair(text, members.__grid)
  if column then
    rewrites[3] = { number = column, value = cell_of(px.x, source.pivot.x, source.grid_size) }
    rewrites[4] = { number = row, value = cell_of(px.y, source.pivot.y, source.grid_size) }
  end
  return rewrites
end

---@param text string the project's
---@param move dev.EntityMove
---@return dev.Rewrite[] rewrites none if the table of contents does not list the entity
function ldtk_derived.in_contents(text, move)
  for list_at in text:gmatch('"instancesData"%s*:%s*()') do
    for _, entry in ipairs(json_places.objects(text, math.tointeger(list_at))) do
      local iids = entry.iids and json_places.members(text, entry.iids) or {}
      if move.iid and json_places.string(text, iids.entityIid) == move.iid then
        return {
          shifted(text, entry.worldX, move.dx),
          shifted(text, entry.worldY, move.dy),
          { number = json_places.number(text, entry.widPx), value = move.w },
          { number = json_places.number(text, entry.heiPx), value = move.h },
        }
      end
    end
  end
  return {}
end

return ldtk_derived
