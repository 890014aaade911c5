local tests = {}

local function set(column, row, tile, options)
  corbel.map.set("tiles", column, row, tile, options)
end

tests["resting bodies notice a floor that goes, a wall that comes, and a hazard"] = function(t)
  local ball = t.room:spawn("ball", { x = 104, y = 96 })
  t:wait(10)
  set(6, 6, false)
  t:wait(30)
  t:equal(
    { ball.y, corbel.map.get("tiles", 6, 6), corbel.map.get("TILES", 5, 6) },
    { 112, false, "#" }
  )
  set(6, 6, "#")
  t:wait(2)
  t:equal(ball.y, 96)
  set(6, 5, "^")
  t:wait(2)
  t:ok(ball.stung)
end

tests["a floor that a walker has cached can still go"] = function(t)
  local ball = t.room:spawn("ball", { x = 40, y = 96, vx = 30 })
  t:wait(10)
  set(5, 6, false)
  t:wait(200)
  t:equal({ ball.x, ball.y }, { 92, 112 })
end

tests["an edited room looks, collides and casts rays as one that was written so"] = function(t)
  local letters, columns, rows = { "#", "#", "#", "=", "/", "\\", "^", "H", ".", ".", "." }, 40, 17
  local function random_grid()
    local grid = {}
    for row = 1, rows do
      grid[row] = {}
      for column = 1, columns do
        grid[row][column] = letters[math.random(#letters)]
      end
    end
    return grid
  end
  local function text(grid)
    local lines = {}
    for row = 1, rows do
      lines[row] = table.concat(grid[row])
    end
    return table.concat(lines, "\n")
  end
  local function survey()
    t:wait(1)
    local found = {}
    for index = 1, 1500 do
      local x, y = index * 37 % 640, index * 11 % 270
      local hit = corbel.physics.raycast(x, y, x + 40 - index % 80, y + 30, { terrain = "floor" })
      found[#found + 1] = hit and hit.distance or -1
      for _, kind in ipairs { "solid", "one_way", "hazard", "ladder" } do
        local box = { x = x, y = y, w = 1 + index % 19, h = 1 + index % 7 }
        found[#found + 1] = corbel.physics.terrain(box, kind) and 1 or 0
      end
      found[#found + 1] = index % 10 == 0 and t:pixel(x % 480, y) or ""
    end
    return found
  end
  t:start()
  local before, after = random_grid(), random_grid()
  local function enter(grid)
    require("rooms.drawn").tiles = text(grid)
    t.room:go("drawn", { fade = 0 })
    t:wait(30)
  end
  enter(after)
  local wanted = survey()
  enter(before)
  for row = 1, rows do
    for column = 1, columns do
      if before[row][column] ~= after[row][column] then
        set(column - 1, row - 1, after[row][column])
      end
    end
  end
  t:equal(survey(), wanted)
end

tests["an edit lasts across an edge, and through a door only if it is saved"] = function(t)
  t:start()
  set(3, 1, "=")
  set(4, 1, "H", { save = true })
  t:hold_until("right", function()
    return t.room.id == "east"
  end)
  t:ok(corbel.physics.terrain({ x = 50 - 192, y = 16, w = 2, h = 2 }, "one_way"))
  t:hold_until("left", function()
    return t.room.id == "west"
  end)
  t:equal({ corbel.map.get("tiles", 3, 1), corbel.map.get("tiles", 4, 1) }, { "=", "H" })
  t.room:go("west", { fade = 0 })
  t:wait(5)
  t:equal({ corbel.map.get("tiles", 3, 1), corbel.map.get("tiles", 4, 1) }, { false, "H" })
  corbel.map.reset()
  t:equal(corbel.map.get("tiles", 4, 1), false)
  set(4, 1, "H", { save = true })
  corbel.save.reset()
  t:equal(corbel.map.get("tiles", 4, 1), false)
end

for text, call in pairs {
  ["unknown layer 'tile'"] = { "tile", 0, 0, "#" },
  ["has no column 12; its columns are 0 to 11"] = { "tiles", 12, 0, "#" },
  ["has no column 1.5"] = { "tiles", 1.5, 0, "#" },
  ["has no row -1"] = { "tiles", 0, -1, "#" },
  ["row must be"] = { "tiles", 0, 0 / 0, "#" },
  ["has no tile 'x'"] = { "tiles", 0, 0, "x" },
  ["has no tile '##'"] = { "tiles", 0, 0, "##" },
  ["has no tile 7"] = { "tiles", 0, 0, 7 },
  ["has no tile nil"] = { "tiles", 0, 0 },
} do
  tests["a bad edit says: " .. text] = function(t)
    t:start()
    t:fails(function()
      corbel.map.set(table.unpack(call, 1, 4))
    end, text)
  end
end

return tests
