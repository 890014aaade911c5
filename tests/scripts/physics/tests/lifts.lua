local function lift(t, fields)
  t:start("yard")
  fields.x, fields.y, fields.speed = 100, 72, fields.speed or 60
  return t.room:spawn("lift", fields)
end

local function places(t, entity, count, ticks)
  local seen = {}
  for index = 1, count do
    t:wait(ticks)
    seen[index] = entity.x .. "," .. entity.y
  end
  return table.concat(seen, " ")
end

return {
  ["a lift goes out and back, and waits at each end"] = function(t)
    local ferry = lift(t, { to_x = 60, wait = 0.5 })
    t:equal(places(t, ferry, 7, 30), "100,72 130,72 160,72 160,72 130,72 100,72 100,72")
  end,

  ["a looping lift keeps its speed round corners"] = function(t)
    local points = { { x = 100, y = 72 }, { x = 140, y = 72 }, { x = 140, y = 42 } }
    local ferry = lift(t, { points = points, loop = true, wait = 0 })
    t:equal(places(t, ferry, 6, 20), "120,72 140,72 140,52 132,48 116,60 100,72")
  end,

  ["the player keeps his place on a lift through its turns"] = function(t)
    local ferry = lift(t, { to_x = 77, to_y = -21, wait = 0, speed = 133, one_way = false })
    t.player:teleport(90, 64)
    for _ = 1, 200 do
      t:wait(1)
      t:equal({ t.player.x - ferry.x, t.player.y - ferry.y, t.player.grounded }, { -10, -8, true })
    end
  end,

  ["a lift that is not running stands still"] = function(t)
    local ferry = lift(t, { to_x = 600, wait = 0 })
    t:wait(10)
    ferry.running = false
    t:equal(places(t, ferry, 2, 20), "110,72 110,72")
    t:equal(ferry.vx, 0)
  end,

  ["a path of no length is harmless, and a bad one is named"] = function(t)
    local ferry = lift(t, { points = {}, wait = 0 })
    local looping = t.room:spawn("lift", { x = 200, y = 72, loop = true, wait = 0 })
    t:equal(places(t, ferry, 1, 5) .. " " .. places(t, looping, 1, 5), "100,72 200,72")
    t:fails(function()
      t.room:spawn("lift", { speed = "fast" })
    end, "a lift's speed must be")
  end,
}
