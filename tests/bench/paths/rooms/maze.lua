-- Walls from the top and the bottom in turn, so that a path across visits most of the room.
local find_path = require "finder"

local COLUMNS, ROWS = 120, 68

local lines = {}
for row = 0, ROWS - 1 do
  local letters = {}
  for column = 0, COLUMNS - 1 do
    local border = row == 0 or column == 0 or row == ROWS - 1 or column == COLUMNS - 1
    local gap = column // 12 % 2 == 0 and row < 5 or column // 12 % 2 == 1 and row > ROWS - 6
    letters[column + 1] = (border or column % 12 == 0 and not gap) and "#" or "."
  end
  lines[row + 1] = table.concat(letters)
end

local room = { tiles = table.concat(lines, "\n"), player = false }

function room:enter()
  self.bat = self:spawn("bat", { x = 40, y = 46 })
end

function room:update()
  local path = find_path(self.bat, (COLUMNS - 3) * 16 + 8, 46)
  if corbel.tick() == 1 then
    print(("checksum %d,%d"):format(path[#path].x, path[#path].y))
  end
end

return room
