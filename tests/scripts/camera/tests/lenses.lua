-- Rails, roll, noise, locks and look-ahead, and the calm of edition 0.2.
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local stage = require "stage"

local NEW = { corbel = "0.2" }
local RAIL = { { 300, 480 }, { 700, 480 }, { 700, 300 }, { 1200, 450 } }

local function distance_to_rail(x, y)
  local least = math.huge
  for index = 2, #RAIL do
    local a, b = RAIL[index - 1], RAIL[index]
    local dx, dy = b[1] - a[1], b[2] - a[2]
    local along = ((x - a[1]) * dx + (y - a[2]) * dy) / (dx * dx + dy * dy)
    along = math.max(0, math.min(1, along))
    least = math.min(least, math.sqrt((a[1] + dx * along - x) ^ 2 + (a[2] + dy * along - y) ^ 2))
  end
  return least
end

local tests = {}

tests["the centre keeps to a rail, and never jumps between its segments"] = function(t)
  t:start(stage.room { cameras = { track = { rail = RAIL } } }, NEW)
  t:wait(1)
  t:equal({ t:camera().x, t:camera().y }, RAIL[1])
  for _ = 1, 600 do
    local before = t:camera()
    t:hold("right")
    local now = t:camera()
    t:near(distance_to_rail(now.x, now.y), 0, 1e-6)
    t:near(math.abs(now.x - before.x) + math.abs(now.y - before.y), 0, 20)
  end
  t:equal({ t:camera().x, t:camera().y }, RAIL[4])
end

tests["a map's polyline of class camera is a rail"] = function(t)
  t:start({ map = "maps/railway.tmx" }, NEW)
  t:wait(1)
  t:equal({ t:camera().live, t:camera().x, t:camera().y }, { "track", 400, 200 })
end

tests["a scene runs the camera along a rail, and rolls it"] = function(t)
  local function fly(_, scene)
    scene:rail("track", 2)
    scene:roll(0.2, 0.2)
    scene:wait(1)
  end
  local track = { rail = RAIL, when = function() end }
  t:start(stage.room { cameras = { track = track }, cutscenes = { fly = fly } }, NEW)
  t.room:play("fly")
  t:wait(30)
  for _ = 1, 110 do
    t:wait(1)
    t:near(distance_to_rail(t:camera().x, t:camera().y), 0, 1e-6)
  end
  t:equal({ t:camera().x, t:camera().y, t:camera().roll }, { 1200, 450, 0.2 })
end

tests["a bad rail or angle is an error that names the camera"] = function(t)
  t:start(stage.room {}, NEW)
  for _, bad in ipairs {
    { rail = { { 1, 2 } } },
    { rail = { { 1, 2 }, { 1, 2 } } },
    { rail = { { 1, 2 }, { 0 / 0, 2 } } },
    { roll = 0 / 0 },
    { roll = math.huge },
  } do
    t:fails(function()
      corbel.camera.set("crane", bad)
    end, "camera 'crane'")
  end
end

tests["a rolled view stays in its area at every angle of a blend"] = function(t)
  t:start(stage.room { areas = { low = stage.area(0, 960, 300) } }, NEW)
  math.randomseed(1)
  for turn = 1, 12 do
    local name, roll = "turn" .. turn, math.random() * 8 - 4
    corbel.camera.set(name, { x = math.random(960), y = math.random(640), roll = roll })
    for _ = 1, turn == 1 and 40 or math.random(10, 40) do
      t:wait(1)
      local camera = t:camera()
      local view, angle = camera.view, camera.roll or 0
      local cosine, sine = math.abs(math.cos(angle)), math.abs(math.sin(angle))
      local w, h = view.w * cosine + view.h * sine, view.w * sine + view.h * cosine
      t:near(view.x + view.w / 2, 480, (960 - w) / 2 + 1e-3, "x")
      t:near(view.y + view.h / 2, 490, (300 - h) / 2 + 1e-3, "y")
    end
    t:ok(turn > 1 or t:camera().roll == roll, "the blend ends at the camera's own roll")
  end
end

tests["noise sways the drawn view, and not the camera"] = function(t)
  t:start(stage.room { cameras = { held = { x = 900, y = 300, noise = 4 } } }, NEW)
  local least, most = math.huge, -math.huge
  for _ = 1, 300 do
    t:wait(1)
    local camera = t:camera()
    t:equal(camera.x, 900)
    least, most = math.min(least, camera.view.x), math.max(most, camera.view.x)
  end
  t:ok(least >= 656 and least < 660 and most > 660 and most <= 664)
end

tests["a locked axis stays, while the other follows"] = function(t)
  t:start(stage.room { cameras = { level = { lock_y = 500 } } }, NEW)
  t:hold("right jump", 200)
  t:equal(t:camera().y, 500)
  t:ok(t:camera().x > 500)
  corbel.camera.set("still", { lock_x = true, blend = "instant" })
  t:wait(1)
  local x = t:camera().x
  t:hold("right", 60)
  t:equal(t:camera().x, x)
end

tests["look-ahead grows with speed, and works upward"] = function(t)
  t:start(stage.room {}, { corbel = "0.2", camera = { damping_x = 0, damping_y = 0 } })
  for _, speed in ipairs { 80, 160 } do
    stage.put(t, 600)
    t.player:set_tuning { run_speed = speed }
    t:hold("right", 120)
    t:near(t:camera().x - t.player.x, speed / 2, 2)
  end
  t.player.gravity, t.player.vy = 0, -160
  corbel.camera.set("climb", { platform_snap = false, look_ahead_y = 40, blend = "instant" })
  for _ = 1, 100 do
    t.player.vy = -160
    t:wait(1)
  end
  t:near(t:camera().y - t.player.y, -32 - 40, 2)
end

tests["the view neither slides back after a run nor follows a hop"] = function(t)
  t:start(stage.room { areas = { tall = { x = 0, y = 0, w = 2880, h = 900 } } }, NEW)
  t:hold("right", 240)
  local before = t:camera()
  t:wait(90)
  t:ok(t:camera().x >= before.x)
  for _ = 1, 50 do
    t:hold("jump")
    t:near(t:camera().y, before.y, 1e-3)
  end
end

tests["a hop into the room above leaves the view below"] = function(t)
  local air = ("."):rep(30) .. "\n"
  local ledge = air .. "..........P\n........=====\n" .. air:rep(13) .. ("#"):rep(30)
  room_scripts.define("hall", { position = { x = 0, y = 0 }, tiles = ledge }, problems.CALLER)
  local attic = { position = { x = 0, y = -272 }, tiles = ("#" .. air):rep(17) }
  room_scripts.define("annex", attic, problems.CALLER)
  t:start("hall", NEW)
  t:wait(10)
  local poked = false
  for _ = 1, 90 do
    t:hold("jump")
    poked = poked or t.room.id == "annex"
    t:near(t:camera().y - (t.room.id == "annex" and 272 or 0), 135, 36)
  end
  t:ok(poked)
end

return tests
