local director = require "kit.director"
local inspect = require "kit.director.inspect"
local scene_camera = require "kit.director.scene_camera"
local stage = require "stage"

local tests = {}

local function vista(fields)
  fields.x, fields.y = 1500, 300
  function fields.when(room)
    return room.vars.vista
  end
  return fields
end

tests["after 100 switches each higher camera still wins in its turn"] = function(t)
  t:start(stage.room {
    areas = { a = stage.area(0, 960), b = stage.area(0, 1200, 400) },
    cameras = { vista = vista {} },
  })
  for index = 1, 100 do
    local blend = ({ "instant", "slow", "default" })[index % 3 + 1]
    director.switch(index % 2 == 0 and "a" or "b", { blend = blend, offset = { x = index } })
    t:wait(index % 7 * 2 + 1)
  end
  local function expect(name)
    t:wait(1)
    t:equal(t:camera().live, name)
  end
  expect("follow")
  t.room.vars.vista = true
  expect("vista")
  corbel.emit("boss_fight_toggled", true)
  expect("boss")
  scene_camera.begin()
  expect("cutscene")
  corbel.emit("player_died", t.player)
  expect("death")
  t.room.vars.vista = false
  corbel.emit("player_respawned", t.player)
  expect("follow")
  t:equal(t:camera().blend, nil)
  t:equal(#inspect.cameras(), 1, "none is left over")
end

tests["a room camera has its blend both ways, unless a pair says otherwise"] = function(t)
  t:start(stage.room { cameras = { vista = vista { blend = "lazy" } } }, {
    blends = { lazy = { style = "linear", duration = 2 } },
    blend_pairs = {
      { to = "boss", blend = "slow" },
      { from = "vista", to = "boss", blend = "cutscene_exit" },
      { from = "boss", blend = "default" },
    },
  })
  for _, step in ipairs {
    { vista = true, ticks = 120 },
    { vista = true, boss = true, ticks = 18 },
    { vista = true, ticks = 30 },
    { ticks = 120 },
    { boss = true, ticks = 60 },
  } do
    t.room.vars.vista = step.vista
    director.boss(step.boss)
    t:equal(stage.blend_ticks(t), step.ticks)
  end
end

tests["a custom curve is followed, and scripts hear of blends and cuts"] = function(t)
  local function square(time)
    return time * time
  end
  t:start(stage.room { cameras = { vista = vista { blend = { style = square, duration = 1 } } } })
  local heard = {}
  for _, event in ipairs { "started", "finished" } do
    t.room:listen("camera_blend_" .. event, function(_, from, to)
      heard[#heard + 1] = ("%s %s %s"):format(event, from, to)
    end)
  end
  t.room.vars.vista = true
  t:wait(30)
  t:near(t:camera().blend, 0.25, 1e-6)
  t:equal(heard, { "started follow vista" })
  t:wait(30)
  scene_camera.begin()
  t:wait(1)
  local rest = { "finished follow vista", "started vista cutscene", "finished vista cutscene" }
  t:equal({ table.unpack(heard, 2) }, rest)
end

tests["the cutscene camera starts exactly where the view is"] = function(t)
  t:start(stage.room { areas = { low = stage.area(0, 2000) } })
  t:hold("right", 131)
  local before = t:camera().view
  scene_camera.begin()
  t:wait(5)
  t:equal(t:camera().view, before)
  scene_camera.set_aimed(true)
  scene_camera.aim(scene_camera.reachable(9000, 0, 2))
  t:wait(1)
  t:equal(corbel.camera.view(), { x = 2640, y = 0, w = 240, h = 135 })
  scene_camera.finish()
  t:equal(stage.blend_ticks(t), 18)
end

tests["death zooms slowly in on the player, and the respawn cuts"] = function(t)
  t:start(stage.room {})
  stage.put(t, 1000)
  t.player:hurt { damage = 1000 }
  t:wait(1)
  local before = t:camera()
  t:equal(before.live, "death")
  t:wait_until(function()
    local now = t:camera()
    if now.live == "death" then
      t:near(before.w - now.w, 2, 2)
      before = now
    end
    return now.live ~= "death"
  end)
  t:ok(before.w < 400)
  t:equal({ t:camera().x, t:camera().w, t:camera().blend }, { 240, 480 })
end

tests["a scene that a room opens with starts from the room's own view"] = function(t)
  t:start(stage.room {
    areas = { inner = stage.area(16, 960) },
    enter = scene_camera.begin,
  })
  t:wait(1)
  t:equal({ t:camera().live, t:camera().view.x }, { "cutscene", 16 })
end

tests["the boss camera keeps both fighters in view"] = function(t)
  t:start(stage.room {})
  stage.put(t, 1000)
  local rival = t.room:spawn("rival", { x = 1100, y = stage.FLOOR })
  director.boss(rival)
  t:wait(120)
  t:near(t:camera().h, 384, 1e-6)
  rival.vx = 160
  for _ = 1, 300 do
    t:wait(1)
    local view = t:camera().view
    t:ok(view.x < t.player.x - 5 and rival.x + 10 < view.x + view.w)
  end
  rival:remove()
  t:wait(180)
  t:near(t:camera().x, 1000, 0.1)
end

tests["combat widens the view toward the enemy, as far as the area allows"] = function(t)
  t:start(
    stage.room { areas = { low = stage.area(2000, 880, 297), tall = stage.area(0, 2000, 640) } }
  )
  stage.put(t, 1000)
  local rival = t.room:spawn("rival", { x = 800, y = stage.FLOOR })
  director.combat(rival)
  t:wait(180)
  t:near(t:camera().w, 576, 1e-6)
  t:near(t:camera().x, 968, 0.01)
  stage.put(t, 2400)
  t:near(t:camera().h, 297, 1e-6)
  rival.hp = 0
  t:wait(180)
  t:equal(t:camera().w, 480)
end

tests["holding up or down looks that way after a moment"] = function(t)
  t:start(stage.room { areas = { deep = { x = 0, y = 0, w = 2000, h = 2000 } } })
  t:hold("up", 10)
  t:equal(t:camera().y, stage.FLOOR - 32)
  t:hold("up", 120)
  t:near(t:camera().y, stage.FLOOR - 32 - 48, 0.01)
  t:hold("down", 130)
  t:near(t:camera().y, stage.FLOOR - 32 + 16, 0.01)
end

tests["line of sight does not look through a wall"] = function(t)
  local room = stage.room { areas = { wide = { x = -999, y = 0, w = 2000, h = 2000 } } }
  t:start(room, { camera = { line_of_sight = true, offset = { x = -80, y = -32 } } })
  t:near(t:camera().x, 24, 0.01)
  stage.put(t, 300)
  t:near(t:camera().x, 220, 0.01)
end

tests["scripts make, move and remove cameras of their own"] = function(t)
  t:start(stage.room {})
  corbel.camera.set("spot", { x = 1000, y = 300, zoom = 2, blend = "instant" })
  t:wait(1)
  t:equal(corbel.camera.view(), { x = 880, y = 232.5, w = 240, h = 135 })
  t:equal({ corbel.camera.units(16) }, { 15, 8.4375, 4.21875 })
  corbel.camera.set("spot", { x = 1010, y = 300, zoom = 2 })
  t:wait(1)
  t:equal({ t:camera().x, corbel.camera.live() }, { 1010, "spot" })
  local rival = t.room:spawn("rival", { x = 424, y = stage.FLOOR, name = "rival" })
  corbel.camera.set(
    "pair",
    { group = { "player", { entity = "rival", weight = 3 } }, priority = 16 }
  )
  corbel.camera.remove("spot")
  t:wait(60)
  t:near(t:camera().w, 2 * (300 + 48), 0.01)
  corbel.camera.set("pair", { follow = rival })
  t:wait(60)
  t:near(t:camera().x, 424, 0.01)
  rival:remove()
  t:wait(1)
  t:equal(t:camera().live, "follow")
end

tests["a shake moves the drawn view alone, and in a one-screen room too"] = function(t)
  t:start(stage.room { areas = { screen = stage.area(0, 480, 270) } })
  local before, peak = t:camera(), 0
  director.shake { amplitude = 4, force = 2, duration = 0.5 }
  director.shake("explosion", { confined = true })
  for _ = 1, 30 do
    t:wait(1)
    t:equal(t:camera().y, before.y)
    peak = math.max(peak, math.abs(t:camera().view.y - before.view.y))
  end
  t:equal(peak, 8)
  t:equal(t:camera(), before)
end

tests["bad arguments are named, with the nearest good one"] = function(t)
  t:start(stage.room { areas = { arena = stage.area(0, 960) } })
  for _, case in ipairs {
    { "did you mean 'arena'", director.switch, "arnea" },
    { "did you mean 'slow'", director.switch, "arena", { blend = "slwo" } },
    { "did you mean 'offset'", director.switch, "arena", { ofset = {} } },
    { "not NaN", director.switch, "arena", { offset = { x = 0 / 0 } } },
    { "did you mean 'rumble'", director.shake, "rumbel" },
    { "duration must be", director.shake, { duration = -1 } },
    { "an entity, true or false", director.boss, "yes" },
    { "an entity or false", director.combat, true },
    { "zoom must be", corbel.camera.set, "spot", { zoom = 0 } },
    { "both x and y", corbel.camera.set, "spot", { x = 0 } },
    { "not follow", corbel.camera.set, "boss", {} },
  } do
    t:fails(function()
      case[2](case[3], case[4])
    end, case[1])
  end
end

tests["an area switch does not change who wins a tie"] = function(t)
  t:start(stage.room {
    areas = { a = stage.area(0, 1920), b = stage.area(0, 2880, 640) },
    cameras = { early = {}, late = vista {} },
  })
  t.room.vars.vista = true
  t:wait(40)
  director.switch("b")
  for _ = 1, 5 do
    t:wait(1)
    t:equal({ t:camera().live, t:camera().area, t:camera().blend }, { "late", "a" })
  end
end

tests["a group is framed whole, however far apart its members are"] = function(t)
  t:start(stage.room { cameras = { pair = { group = { "player", "rival" }, fit = false } } })
  t.room:spawn("rival", { x = 2424, y = stage.FLOOR, name = "rival" })
  stage.put(t, 424)
  t:equal({ t:camera().x, t:camera().w }, { 1424, 2096 })
end

---Where a rigid camera ends up, once its longest step is known to be that of a blend.
local function glide(t)
  for _ = 1, 60 do
    local before = t:camera().x
    t:wait(1)
    t:near(t:camera().x, before, 11)
  end
  return t:camera().x
end

tests["a group's view glides when a member comes or goes"] = function(t)
  t:start(stage.room {}, { camera = { damping_x = 0 } })
  stage.put(t, 800)
  local function spawn_rival()
    return t.room:spawn("rival", { x = 1200, y = stage.FLOOR, name = "rival" })
  end
  director.boss(true)
  t:equal(glide(t), 800)
  for _, fight_goes_on in ipairs { true, false } do
    local rival = spawn_rival()
    director.boss(rival)
    t:equal(glide(t), 1000)
    rival:remove()
    director.boss(fight_goes_on)
    t:equal(glide(t), 800)
  end
  corbel.camera.set("pair", { group = { "player", "rival" } })
  t:equal(glide(t), 800)
  local rival = spawn_rival()
  t:equal(glide(t), 1000)
  rival:remove()
  t:equal(glide(t), 800)
end

return tests
