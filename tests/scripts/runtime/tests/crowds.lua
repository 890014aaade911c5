local room_grid = require "kit.level.room_grid"

local function random_box()
  return {
    x = 16 * math.random(-20, 20),
    y = 16 * math.random(-20, 20),
    w = 16 * math.random(0, 8),
    h = 16 * math.random(0, 8),
  }
end

return {
  ["however entities come and go, the living update once a tick, oldest first"] = function(t)
    t:start("empty")
    local log, living, spawned = {}, {}, 0
    for _ = 1, 150 do
      for _ = 1, math.random(0, 6) do
        spawned = spawned + 1
        local fields = { x = spawned, y = 50, number = spawned, log = log }
        table.insert(living, t.room:spawn("reporter", fields))
      end
      for _ = 1, math.min(math.random(0, 2), #living) do
        table.remove(living, math.random(#living)):remove()
      end
      if #living > 1 then
        living[1].victim = table.remove(living, math.random(2, #living))
      end
      table.move({}, 1, #log, 1, log)
      t:wait(1)
      local expected = {}
      for index, entity in ipairs(living) do
        expected[index] = entity.number
        t:equal(entity.x, entity.number, "its own body")
      end
      t:equal(table.concat(log, " "), table.concat(expected, " "))
    end
    t:ok(#living > 64, "the crowd fills several batches")
  end,

  ["the grid of rooms finds what comparing every pair finds"] = function(t)
    t:start("empty")
    local boxes = {}
    for index = 1, 120 do
      boxes[index] = random_box()
    end
    local grid = room_grid.new(boxes)
    for _, a in ipairs(boxes) do
      local expected = {}
      for index, b in ipairs(boxes) do
        local gap_x = math.max(a.x, b.x) - math.min(a.x + a.w, b.x + b.w)
        local gap_y = math.max(a.y, b.y) - math.min(a.y + a.h, b.y + b.h)
        expected[#expected + 1] = math.max(gap_x, gap_y) <= 0 and index or nil
      end
      t:equal(table.concat(room_grid.touching(grid, a), " "), table.concat(expected, " "))
    end
  end,
}
