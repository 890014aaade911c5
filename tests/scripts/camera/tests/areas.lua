local director = require "kit.director"
local inspect = require "kit.director.inspect"
local stage = require "stage"

local area, trigger = stage.area, stage.trigger
local tests = {}

local function two_areas(triggers)
  return stage.room {
    areas = { west = area(0, 960), east = area(960, 960), all = area(0, 2880, 640) },
    triggers = triggers,
  }
end

tests["a player who starts in a corner has the same view on frames 0 and 60"] = function(t)
  t:start(stage.room {})
  local first = t:camera().view
  t:equal(first, { x = 0, y = 370, w = 480, h = 270 })
  t:wait(60)
  t:equal(t:camera().view, first)
end

tests["areas take over with no triggers, once he is 8 px out"] = function(t)
  t:start(two_areas())
  stage.put(t, 967)
  t:equal(t:camera().area, "west")
  t.player:teleport(968, stage.FLOOR)
  t:equal(stage.blend_ticks(t), 30)
  t:equal(t:camera().area, "east")
  t:equal(t:camera().view.x, 960)
end

tests["a trigger brings its blend, which does not carry over"] = function(t)
  t:start(two_areas { gate = trigger(960, { area = "east", blend = "slow" }) })
  stage.put(t, 954)
  t.player:teleport(957, stage.FLOOR)
  t:equal(stage.blend_ticks(t), 60)
  t:equal(t:camera().area, "east")
  t.player:teleport(940, stage.FLOOR)
  t:equal(stage.blend_ticks(t), 30)
  t:equal(t:camera().area, "west", "backing off")
end

tests["backing out of the only area gives the whole room again"] = function(t)
  t:start(stage.room {
    areas = { east = area(960, 960) },
    triggers = { gate = trigger(968, { area = "east", blend = "instant" }) },
  })
  stage.put(t, 900)
  stage.run_to(t, 970)
  t:equal(t:camera().view.x, 960)
  stage.run_to(t, 900)
  t:wait(200)
  t:near(t:camera().x, t.player.x, 0.1)
end

tests["a trigger may change only the offset, which adds to the others"] = function(t)
  local tall = area(0, 2880, 640)
  tall.offset = { y = -40 }
  t:start(
    stage.room {
      areas = { tall = tall },
      triggers = { look = trigger(500, { offset = { x = 20, y = -50 } }) },
    },
    { camera = { hard_limits = false } }
  )
  stage.put(t, 480)
  stage.run_to(t, 505)
  t:wait(200)
  t:near(t:camera().x, t.player.x + 20, 0.6)
  t:near(t:camera().y, stage.FLOOR - 32 - 40 - 50, 0.1)
  t:equal(t:camera().area, "tall")
end

tests["a script's switch holds until he has been inside"] = function(t)
  t:start(two_areas())
  director.switch("east", { blend = "instant" })
  t:wait(60)
  t:equal(t:camera().view.x, 960)
  director.switch("east")
  t:wait(1)
  t:equal(t:camera().blend, nil, "asking again")
  stage.put(t, 1000)
  stage.put(t, 900)
  t:equal(t:camera().area, "west")
end

tests["switching back reverses, and switching on takes a spare camera"] = function(t)
  t:start(
    stage.room {
      areas = { a = area(0, 480), b = area(1000, 480), c = area(2000, 480) },
    },
    { blends = { default = { style = "linear", duration = 1 } } }
  )
  for _, step in ipairs { { "b", 30, 500 }, { "a", 12, 300 }, { "b", 6, 400 }, { "b", 24, 800 } } do
    director.switch(step[1])
    t:wait(step[2])
    t:near(t:camera().x - 240, step[3], 1e-6)
  end
  director.switch("c")
  t:wait(6)
  t:near(t:camera().x - 240, 900 * 0.9 + 2000 * 0.1, 1e-6)
end

tests["a switch under a higher camera shows when it lets go"] = function(t)
  t:start(two_areas())
  director.boss(true)
  t:wait(60)
  local before = t:camera()
  director.switch("east")
  t:wait(60)
  t:equal(t:camera(), before)
  director.boss(false)
  t:equal(stage.blend_ticks(t), 48)
  t:equal(t:camera().view.x, 960)
end

tests["a 5,000 px warp at a run keeps his place on the screen"] = function(t)
  t:start(stage.room({}, 500))
  t:hold("right", 240)
  local place = t.player.x - t:camera().view.x
  t.player:teleport(t.player.x + 5000, t.player.y)
  for _ = 1, 30 do
    t:hold("right")
    t:equal(t.player.x - t:camera().view.x, place)
  end
end

tests["the shortest teleport warps too, and setting x is followed with damping"] = function(t)
  t:start(stage.room {}, { camera = { look_ahead = 0 } })
  stage.put(t, 600)
  t.player:teleport(603, stage.FLOOR)
  t:wait(1)
  t:equal(t:camera().x, 603)
  t.player.x = 703
  t:wait(30)
  t:near(t:camera().x, 702, 1e-6)
end

tests["the drawn view keeps to a blend out of an area that is smaller than it"] = function(t)
  t:start(stage.room { areas = { nook = area(0, 200, 100), hall = area(600, 960, 600) } })
  director.switch("hall")
  for _ = 1, 30 do
    t:wait(1)
    local camera = t:camera()
    t:near(camera.view.x + 240, camera.x, 1)
    t:near(camera.view.y + 135, camera.y, 1)
  end
end

tests["a blend into a close shot of a narrow area is inside it as soon as it fits"] = function(t)
  t:start(stage.room { areas = { nook = area(0, 300) } })
  corbel.camera.set("close", { zoom = 4 })
  for _ = 1, 30 do
    t:wait(1)
    local camera = t:camera()
    t:near(camera.x, math.min(camera.w / 2, 150), 1e-9)
  end
end

tests["an area that a script asks for on every tick is never left"] = function(t)
  local room = two_areas()
  function room.update()
    director.switch("west")
  end
  t:start(room)
  stage.put(t, 940)
  for _ = 1, 30 do
    t:hold("right")
    t:equal({ t:camera().area, t:camera().x, t:camera().blend }, { "west", 720 })
  end
  t:ok(t.player.x > 1000)
end

tests["a script's switch waits for the player, even if a trigger got there first"] = function(t)
  local function enter()
    director.switch("east")
  end
  t:start(two_areas { gate = trigger(850, { area = "east", enter = enter }) })
  stage.put(t, 800)
  stage.run_to(t, 920)
  t:equal(t:camera().area, "east")
end

tests["the overlay lists the areas, smallest first, with how far each scrolls"] = function(t)
  local points = { { 0, 368 }, { 600, 368 }, { 600, 0 }, { 1200, 0 }, { 1200, 640 }, { 0, 640 } }
  t:start(stage.room {
    areas = { bend = { points = points }, cell = area(2000, 480.25, 270), low = area(0, 960, 200) },
  })
  local cell, low, bend = table.unpack(inspect.areas())
  t:equal({ cell.name, cell.fixed, cell.current }, { "cell", true, false })
  t:equal(low, {
    name = "low",
    bounds = area(0, 960, 200),
    current = true,
    fixed = false,
    scroll = { x = 480, y = 0 },
  })
  t:equal({ bend.name, #bend.points, bend.scroll }, { "bend", 6, { x = 720, y = 370 } })
  t:equal(bend.bounds, { x = 0, y = 0, w = 1200, h = 640 })
end

tests["a teleport into another area does not fly over the room"] = function(t)
  t:start(two_areas())
  t:wait(1)
  t.player:teleport(1500, stage.FLOOR)
  t:wait(1)
  t:equal({ t:camera().area, t:camera().x, t:camera().blend }, { "east", 1500 })
end

tests["a polygon is followed round its inner corner"] = function(t)
  local points = { { 0, 368 }, { 600, 368 }, { 600, 0 }, { 1200, 0 }, { 1200, 640 }, { 0, 640 } }
  t:start(stage.room { areas = { bend = { points = points } } })
  t.player.gravity = 0
  stage.put(t, 620)
  for y = stage.FLOOR, 100, -2 do
    local before = t:camera()
    t.player.y = y
    t:wait(1)
    local now = t:camera()
    t:ok(now.view.x >= 600 or now.view.y >= 368, "inside")
    t:near(math.abs(now.x - before.x) + math.abs(now.y - before.y), 0, 16)
  end
  t:near(t:camera().y, 135, 0.1)
end

return tests
