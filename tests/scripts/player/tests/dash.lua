local drive = require "drive"

-- Gives how far he went while in the state, and for how many ticks.
local function dash(t, actions)
  local player = t.player
  local x, y, dx, dy, ticks = player.x, player.y, 0, 0, 0
  drive.step(t, actions .. " dash", "dash")
  while player.state == "dash" do
    dx, dy, ticks = player.x - x, player.y - y, ticks + 1
    t:wait(1)
  end
  return { dx, dy, ticks }
end

local tests = {}

for actions, expected in pairs {
  [""] = { 80, 0, 12 },
  left = { -80, 0, 12 },
  right = { 80, 0, 12 },
  up = { 0, -80, 12 },
  down = { 0, 80, 12 },
  ["left up"] = { -57, -57, 12 },
  ["right up"] = { 57, -57, 12 },
  ["left down"] = { -57, 57, 12 },
  ["right down"] = { 57, 57, 12 },
} do
  tests["in the air, holding '" .. actions .. "', it goes 80 px and does not sag"] = function(t)
    local player = drive.start(t)
    drive.drop_at(t, 168, 60)
    player:teleport(168, 50)
    t:equal(dash(t, actions), expected)
    t:equal({ player.state, player.gravity }, { "in_air", 785 })
  end
end

tests["on the ground it goes 80 px, even with down held, and leaves for idle"] = function(t)
  local player = drive.start(t)
  t:equal(dash(t, "down"), { 80, 0, 12 })
  t:equal({ player.state, player.x }, { "idle", 248 })
end

tests["slow motion does not change its length"] = function(t)
  drive.start(t)
  corbel.physics.set_time_scale(0.7)
  t:equal(dash(t, ""), { 80, 0, 18 })
end

tests["the next comes 0.2 s after the end of the last, however fast he presses"] = function(t)
  local player = drive.start(t)
  dash(t, "")
  local waited = 0
  repeat
    t:hold(waited % 2 == 0 and "dash" or "")
    waited = waited + 1
  until player.state == "dash" or waited > 60
  t:equal(waited, 12)
end

tests["holding dash gives one"] = function(t)
  local player = drive.start(t)
  t:hold("dash", 90)
  t:equal(player.x, 248)
end

tests["there is one to a landing, and a wall gives none back"] = function(t)
  drive.start(t, drive.WALL)
  drive.drop_at(t, 100, 30)
  dash(t, "right")
  drive.reach(t, "right", "wall_slide")
  t:hold("right", 20)
  drive.step(t, "right dash", "wall_slide")
  drive.step(t, "", "in_air")
  drive.step(t, "left dash", "in_air")
  drive.reach(t, "", "land")
  drive.step(t, "left dash", "dash")
end

tests["it ends at a wall, however thin and however fast"] = function(t)
  local player = drive.start(t, nil, { dash_speed = 12000 })
  t.room:spawn("lift", { x = 300, y = 160, w = 2, h = 100, one_way = false })
  t:equal(dash(t, ""), { 126, 0, 1 })
  t:equal(player.state, "idle")
end

tests["it ends at a ceiling and at a floor"] = function(t)
  drive.start(t, { { "#", 8, 6, 5 } })
  t:equal(dash(t, "up"), { 0, -22, 4 })
  drive.reach(t, "", "idle")
  drive.drop_at(t, 300, 140)
  t:equal(dash(t, "down"), { 0, 20, 3 })
end

tests["it slips over a corner that it clips"] = function(t)
  local player = drive.start(t, drive.LEDGE)
  drive.drop_at(t, 160, 116)
  t:equal(dash(t, "")[1], 80)
  t:equal(player.y, 112)
end

tests["no other press interrupts it"] = function(t)
  drive.start(t)
  t:hold("dash")
  t:equal(drive.states(t, "left jump grab attack", 11), { dash = true })
  t:equal(t.player.x, 248)
end

tests["it leaves an after-image every 8 px"] = function(t)
  local looks, places = require("runtime.looks").methods, {}
  local after_image = looks.after_image
  function looks.after_image(self, options)
    places[#places + 1] = math.floor(options.x + 0.5)
    after_image(self, options)
  end
  drive.start(t)
  dash(t, "")
  t:equal(places, { 168, 176, 184, 192, 200, 208, 216, 224, 232, 240 })
end

tests["with an aim time, holding slows the game and letting go launches"] = function(t)
  local player = drive.start(t, nil, { dash_aim_time = 1 })
  t:hold("dash")
  t:hold("dash left", 10)
  t:hold("dash up", 10)
  t:near(player:state_time(), 20 / 60 / 4, 1e-4)
  t:equal({ player.state, player.x, player.y }, { "dash", 168, drive.FLOOR })
  t:equal(drive.rise(t, "", 13), 80)
end

tests["aiming ends by itself, and a hit ends its slow motion"] = function(t)
  local player = drive.start(t, nil, { dash_aim_time = 0.25 })
  t:hold("dash", 15)
  t:equal(player.vx, 0)
  t:hold("dash")
  t:equal(player.vx, 400)
  t:wait(40)
  t:hold("dash", 3)
  player:hurt { damage = 1 }
  t:equal(require("runtime.clock").scales.dash_aim, nil)
end

-- Its top is at y = 80, and it ends at x = 288.
local SHELF = { { "#", 12, 5, 6, 5 } }

tests["a dash off an edge has coyote time, counted from the edge"] = function(t)
  local player = drive.start(t, SHELF)
  for from, jumps in pairs { [214] = true, [235] = true, [270] = false } do
    player:teleport(from, 80)
    t:wait(30)
    t:hold("dash right", 12)
    t:equal({ player.state, player.grounded }, { "dash", false })
    t:equal(drive.states(t, "jump", 4).jump == true, jumps, "from " .. from)
    t:wait(60)
  end
end

tests["a dash up from the ground leaves no jump"] = function(t)
  drive.start(t, nil, { dash_time = 0.05 })
  t:hold("dash up", 3)
  t:equal(drive.states(t, "jump", 5).jump, nil)
end

local function start_with_scene(t, tuning)
  local function talk(_, scene)
    scene:wait(1)
  end
  return drive.start(t, nil, tuning, { cutscenes = { talk = talk } })
end

for name, aim_time in pairs { ["along the ground"] = 0, ["that is being aimed"] = 1 } do
  tests["a scene stops a dash " .. name] = function(t)
    local player = start_with_scene(t, { dash_aim_time = aim_time })
    t:hold("dash", 3)
    local x = player.x
    t.room:play("talk")
    t:hold("dash right", 30)
    t:equal({ player.x, player.state }, { x, "idle" })
  end
end

tests["a scene lets a dash through the air finish"] = function(t)
  local player = start_with_scene(t)
  t:hold("jump", 10)
  t:hold("dash", 3)
  t.room:play("talk")
  t:wait(40)
  t:equal(player.x, 168 + 80)
end

tests["gravity that a script sets during a dash lasts"] = function(t)
  drive.start(t)
  t.player.gravity = 200
  drive.step(t, "dash", "dash")
  t.player.gravity = 500
  t:wait(30)
  t:equal(t.player.gravity, 500)
end

return tests
