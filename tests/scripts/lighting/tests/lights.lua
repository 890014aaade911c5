local DARK = "#101010"
local FLOOR = "..........\n..........\n..........\n..........\n.......P..\n##########"

return {
  ["the ambient colour may change in play, and spares the HUD"] = function(t)
    t:start {
      tiles = FLOOR,
      ambient = "#204060",
      draw = function()
        corbel.draw.layer("hud")
        corbel.draw.rect(0, 0, 2, 2, "#ffffff")
      end,
    }
    t:equal(t:pixel(9, 9), "#204060")
    t:equal(t:pixel(0, 0), "#ffffff")
    t.room.ambient = { 1, 0, 0 }
    t:wait()
    t:equal(t:pixel(9, 9), "#ff0000")
    t.room.ambient = false
    t:wait()
    t:equal(t:pixel(9, 9), "#ffffff")
  end,

  ["game.lua's ambient colour is for rooms that have none"] = function(t)
    t:start({ tiles = FLOOR }, { ambient = "#334455" })
    t:equal(t:pixel(9, 9), "#334455")
  end,

  ["an entity's light follows it, changes, and goes with it"] = function(t)
    local lamp = t.room:spawn("lamp", { x = 40, y = 21 })
    t:equal(t:pixel(40, 20), "#901010")
    lamp:teleport(80, 21)
    lamp:set_light { color = "#000080" }
    t:equal(t:pixel(80, 20), "#101090")
    t:equal(t:pixel(50, 20), DARK, "the kind's radius stands")
    lamp:set_light(false)
    t:equal(t:pixel(80, 20), DARK)
    lamp:set_light(true)
    t:equal(t:pixel(80, 20), "#101090")
    lamp:set_look { visible = false }
    t:equal(t:pixel(80, 20), DARK)
    lamp:set_look { visible = true }
    lamp:remove()
    t:equal(t:pixel(80, 20), DARK)
  end,

  ["a light is mirrored with its entity"] = function(t)
    t.room:spawn("lamp", { x = 80, y = 21, facing = -1, light = { x = 20, spread = 1 } })
    t:ok(t:pixel(50, 20) ~= DARK)
    t:equal(t:pixel(65, 20), DARK)
  end,

  ["flicker varies with time, and draws no random number"] = function(t)
    t.room:spawn("lamp", { x = 40, y = 21, light = { flicker = 1 } })
    math.randomseed(1)
    local expected, seen, count = math.random(1 << 30), {}, 0
    math.randomseed(1)
    for _ = 1, 10 do
      t:wait(5)
      local color = t:pixel(40, 20)
      count, seen[color] = count + (seen[color] and 0 or 1), true
    end
    t:ok(count > 5)
    t:equal(math.random(1 << 30), expected)
  end,

  ["draw functions add lights, and escape them until they return"] = function(t)
    t:start {
      tiles = FLOOR,
      draw = function()
        corbel.draw.ambient(DARK)
        corbel.draw.light(40, 20, { radius = 10, color = "#004000" })
        corbel.draw.glow(0.5)
        corbel.draw.rect(0, 0, 2, 2, "#ff0000")
        corbel.draw.unlit()
        corbel.draw.rect(4, 0, 2, 2, "#ff8000")
      end,
    }
    t:equal({ t:pixel(40, 20), t:pixel(50, 20) }, { "#105010", DARK })
    t:equal({ t:pixel(0, 0), t:pixel(4, 0) }, { "#900000", "#ff8000" })
  end,

  ["unlit lasts when a draw function leaves the HUD"] = function(t)
    t:start {
      tiles = FLOOR,
      ambient = DARK,
      draw = function()
        corbel.draw.layer("hud")
        corbel.draw.unlit()
        corbel.draw.layer("front")
        corbel.draw.rect(4, 0, 2, 2, "#ff8000")
      end,
    }
    t:equal(t:pixel(4, 0), "#ff8000")
  end,

  ["a canvas has its own light"] = function(t)
    t:start {
      tiles = FLOOR,
      draw = function()
        local canvas = corbel.draw.canvas(30, 20, function()
          corbel.draw.rect(0, 0, 20, 20, "#ffffff")
          corbel.draw.ambient(DARK)
          corbel.draw.light(5, 5, { radius = 8, color = "#800000" })
        end)
        corbel.draw.sprite(canvas, 40, 10, { anchor = "top_left" })
      end,
    }
    t:equal({ t:pixel(45, 15), t:pixel(55, 15), t:pixel(65, 15) }, { "#901010", DARK, "#ffffff" })
  end,

  ["a neighbour's light shows, and the ambient colour eases across the join"] = function(t)
    t:equal(t:pixel(158, 20), "#109010")
    t:hold_until("right", function()
      return t.room.id == "east"
    end)
    local blue, steps = 0x10, 0
    for _ = 1, 45 do
      local now = tonumber(t:pixel(80, 2):sub(6), 16)
      t:ok(now >= blue and now - blue < 12, "no jump")
      blue, steps = now, steps + (now > blue and 1 or 0)
      t:wait()
    end
    t:equal(blue, 0xd0)
    t:ok(steps > 20)
  end,

  ["bad values are refused by name, and change nothing"] = function(t)
    local lamp = t.room:spawn("lamp", { x = 40, y = 21 })
    local cases = {
      { { radius = -1 }, "radius" },
      { { radius = 1025 }, "1024" },
      { { radius = 0 / 0 }, "radius" },
      { { color = "#ggg" }, "#ggg" },
      { { bands = 1.5 }, "bands" },
      { { spread = 45 }, "spread" },
      { { raduis = 5 }, "radius" },
    }
    for _, case in ipairs(cases) do
      t:fails(function()
        lamp:set_light(case[1])
      end, case[2])
    end
    lamp:set_light {}
    t:equal(t:pixel(40, 20), "#901010")
  end,

  ["the light past the limit is refused"] = function(t)
    -- The neighbour has one.
    for _ = 1, 1023 do
      t.room:spawn("lamp", { x = -99, y = 0 })
    end
    t:fails(function()
      t.room:spawn("lamp", { x = -99, y = 0 })
    end, "at most 1024 lights")
    t.room:all("lamp")[1]:remove()
    t.room:spawn("lamp", { x = 40, y = 21 })
    t:equal(t:pixel(40, 20), "#901010")
  end,

  ["no light passes through a closed wall in random rooms"] = function(t)
    local COLUMNS, ROWS = 10, 6
    t:start { tiles = FLOOR, ambient = DARK }
    t.player:remove()
    math.randomseed(18)
    local lit_cells = 0
    for _ = 1, 25 do
      local letters, x, y = {}, math.random(0, 159), math.random(0, 95)
      local start = y // 16 * COLUMNS + x // 16
      for cell = 0, COLUMNS * ROWS - 1 do
        local pick = cell == start and 1 or math.random(11)
        letters[cell] = (".....####/\\"):sub(pick, pick)
        corbel.map.set(
          "tiles",
          cell % COLUMNS,
          cell // COLUMNS,
          letters[cell] ~= "." and letters[cell]
        )
      end
      local lamp =
        t.room:spawn("lamp", { x = x, y = y + 1, light = { radius = 400, intensity = 8 } })
      -- Light can reach only the cells that are joined to the lamp's by their sides.
      local joined = {}
      local function flood(column, row)
        local cell = row * COLUMNS + column
        local inside = column >= 0 and column < COLUMNS and row >= 0 and row < ROWS
        if inside and not joined[cell] and letters[cell] ~= "#" then
          joined[cell] = true
          for _, step in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
            flood(column + step[1], row + step[2])
          end
        end
      end
      flood(x // 16, y // 16)
      for cell = 0, COLUMNS * ROWS - 1 do
        for _, offset in ipairs(letters[cell] == "." and { 0, 8, 15 } or {}) do
          local across = cell % 2 == 0 and offset or 15 - offset
          local lit = t:pixel(cell % COLUMNS * 16 + across, cell // COLUMNS * 16 + offset) ~= DARK
          t:ok(joined[cell] or not lit, "cell " .. cell)
          lit_cells = lit_cells + (lit and 1 or 0)
        end
      end
      lamp:remove()
    end
    t:ok(lit_cells > 200)
  end,
}
