-- Finds the boxes that touch one, at a cost that does not grow with their number. A cell is as
-- large as the largest box, and lists those whose top-left corner is in it.
local room_grid = {}

---@class kit.RoomGrid
---@field boxes corbel.Rect[]
---@field cell_w number
---@field cell_h number
---@field rows table<number, table<number, integer[]>>

local NONE = {}

---@param boxes corbel.Rect[]
---@return kit.RoomGrid
function room_grid.new(boxes)
  local cell_w, cell_h, rows = 1, 1, {}
  for _, box in ipairs(boxes) do
    cell_w, cell_h = math.max(cell_w, box.w), math.max(cell_h, box.h)
  end
  for index, box in ipairs(boxes) do
    local column, row = box.x // cell_w, box.y // cell_h
    rows[row] = rows[row] or {}
    rows[row][column] = rows[row][column] or {}
    table.insert(rows[row][column], index)
  end
  return { boxes = boxes, cell_w = cell_w, cell_h = cell_h, rows = rows }
end

---@param a corbel.Rect
---@param b corbel.Rect
---@return boolean
local function touch(a, b)
  return a.x <= b.x + b.w and b.x <= a.x + a.w and a.y <= b.y + b.h and b.y <= a.y + a.h
end

---@param grid kit.RoomGrid
---@param box corbel.Rect
---@return integer[] indices in rising order, of those that touch it, if only at a corner
function room_grid.touching(grid, box)
  local found = {}
  for row = box.y // grid.cell_h - 1, (box.y + box.h) // grid.cell_h do
    for column = box.x // grid.cell_w - 1, (box.x + box.w) // grid.cell_w do
      for _, index in ipairs((grid.rows[row] or NONE)[column] or NONE) do
        if touch(box, grid.boxes[index]) then
          found[#found + 1] = index
        end
      end
    end
  end
  table.sort(found)
  return found
end

return room_grid
