-- A crowd on eight floors. After setup.ticks it prints a checksum, and then removes the crowd.
local setup = require "setup"

local function tiles()
  local rows = {}
  for y = 0, 63 do
    local row = {}
    for x = 0, 255 do
      local k = x + 5 * (y // 8)
      local solid = (x == 0 or x == 255 or y == 0 or y == 63)
        or (y % 8 == 7 and k % 32 < 24)
        or (y % 8 == 6 and k % 64 == 12)
      row[x + 1] = solid and "#" or (x == 2 and y == 6) and "P" or "."
    end
    rows[y + 1] = table.concat(row)
  end
  return table.concat(rows, "\n")
end

local room = { tiles = tiles(), vars = { crowd = {} } }

local function spawn(self, i)
  local facing = i // 8 % 2 == 0 and 1 or -1
  self.vars.crowd[i + 1] = self:spawn(setup.kind, {
    x = 32 + 37 * i % 4000 + 6,
    y = 24 + 128 * (i % 8) + 20,
    vx = setup.speed * facing,
    facing = facing,
  })
end

local function print_mean_place(crowd)
  local x, y = 0, 0
  for _, entity in ipairs(crowd) do
    x, y = x + entity.x, y + entity.y
  end
  print(("checksum %.1f,%.1f"):format(x / #crowd, y / #crowd))
end

function room:update()
  local tick, crowd = corbel.tick(), self.vars.crowd
  if tick == 1 then
    for i = 0, setup.count - 1 do
      spawn(self, i)
    end
  elseif tick <= setup.ticks then
    for turn = 1, tick % setup.every == 0 and setup.replaced_each_tick or 0 do
      local i = (tick * setup.replaced_each_tick + turn) * 7 % setup.count
      crowd[i + 1]:remove()
      spawn(self, i)
    end
  elseif tick == setup.ticks + 1 then
    print_mean_place(crowd)
  elseif tick == setup.ticks + 2 then
    for _, entity in ipairs(crowd) do
      entity:remove()
    end
  end
end

return room
