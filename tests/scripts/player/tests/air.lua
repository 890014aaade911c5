local drive = require "drive"

local CLIFF = { { "#", 1, 3, 10, 1 } }

local function walk_off(t, tuning)
  local player = drive.start(t, CLIFF, tuning)
  player:teleport(170, 48)
  drive.reach(t, "right", "in_air")
  return player
end

local tests = {}

tests["a held jump rises 35 px"] = function(t)
  drive.start(t)
  t:equal(drive.rise(t, "jump", 60), 35)
end

tests["a jump let go after one tick rises 11 px"] = function(t)
  drive.start(t)
  t:equal(drive.rise(t, "jump", 1) + drive.rise(t, "", 40), 11)
end

tests["a jump leads to in_air, land and idle, and holding it does not repeat it"] = function(t)
  drive.start(t)
  drive.step(t, "jump", "jump")
  drive.step(t, "jump", "in_air")
  drive.reach(t, "jump", "land")
  t:equal(drive.states(t, "jump", 30), { land = true, idle = true })
end

tests["the cut happens once"] = function(t)
  local player = drive.start(t)
  t:hold("jump", 2)
  local before = player.vy
  t:wait(1)
  t:near(player.vy, before / 2 + 785 / 60, 1e-6)
  t:hold("jump")
  before = player.vy
  t:wait(1)
  t:near(player.vy, before + 785 / 60, 1e-6)
end

tests["letting go of jump does not slow a fall"] = function(t)
  local player = drive.start(t)
  t:hold("jump", 32)
  local before = player.vy
  t:ok(before > 40)
  t:wait(1)
  t:near(player.vy, before + 785 / 60, 1e-6)
end

tests["letting go of jump does not cut a spring's throw"] = function(t)
  local player = drive.start(t)
  t:hold("jump", 3)
  player.vy = -400
  t:wait(1)
  t:near(player.vy, -400 + 785 / 60, 1e-6)
end

tests["gravity is halved at the top of a held jump"] = function(t)
  local player = drive.start(t)
  t:hold("jump", 18)
  local before = player.vy
  t:hold("jump")
  t:near(player.vy, before + 785 / 120, 1e-6)
  t:wait(1)
  before = player.vy
  t:wait(1)
  t:near(player.vy, before + 785 / 60, 1e-6)
end

tests["a fall is capped"] = function(t)
  local player = drive.start(t)
  drive.drop_at(t, 168, -100)
  t:wait(40)
  t:equal(player.vy, 400)
end

tests["with no direction held he keeps 91.6% of his speed each tick"] = function(t)
  local player = drive.start(t)
  t:hold("right jump", 3)
  t:hold("jump", 2)
  t:near(player.vx, 160 * 0.916 * 0.916, 1e-6)
  t:hold("left jump")
  t:equal({ player.vx, player.facing }, { -160, -1 })
end

tests["coyote time lasts for six ticks"] = function(t)
  walk_off(t)
  t:wait(4)
  drive.step(t, "jump", "jump")
end

tests["walking off an edge does not keep the ground jump"] = function(t)
  walk_off(t)
  t:wait(5)
  drive.step(t, "jump", "in_air")
end

tests["a coyote jump disarms coyote time"] = function(t)
  walk_off(t)
  drive.step(t, "jump", "jump")
  t:wait(1)
  t:equal(drive.states(t, "jump", 5), { in_air = true })
end

tests["a coyote jump leaves the air jump, and a late one is the air jump"] = function(t)
  local player = walk_off(t, { jumps = 2 })
  drive.step(t, "jump", "jump")
  t:wait(3)
  drive.step(t, "jump", "jump")
  drive.reach(t, "right", "land", 200)
  player:teleport(170, 48)
  drive.reach(t, "right", "in_air")
  t:wait(8)
  drive.step(t, "jump", "jump")
  t:wait(3)
  drive.step(t, "jump", "in_air")
end

tests["air jumps work far from any wall, and landing refills them"] = function(t)
  drive.start(t, nil, { jumps = 3 })
  for _ = 1, 2 do
    for _ = 1, 3 do
      drive.step(t, "jump", "jump")
      t:wait(5)
    end
    drive.step(t, "jump", "in_air")
    drive.reach(t, "", "idle")
  end
end

tests["a press up to 0.15 s early jumps on landing, and an earlier one does not"] = function(t)
  drive.start(t)
  drive.drop_at(t, 168, 100)
  local fall = drive.reach(t, "", "land")
  for early, jumps in pairs { [9] = true, [10] = false } do
    drive.reach(t, "", "idle")
    drive.drop_at(t, 168, 100)
    t:wait(fall - early)
    t:hold("jump")
    t:equal(drive.states(t, "", 12).jump or false, jumps, early .. " ticks early")
  end
end

tests["in_air leaves for attack and for dash"] = function(t)
  drive.start(t)
  drive.drop_at(t, 168, -200)
  drive.step(t, "dash", "dash")
  drive.reach(t, "", "in_air")
  drive.step(t, "attack", "attack")
  drive.reach(t, "", "in_air", 30)
end

tests["an attack pressed during a dash comes when it ends"] = function(t)
  drive.start(t)
  t:hold("dash", 5)
  drive.step(t, "attack", "dash")
  drive.reach(t, "", "attack", 9)
  drive.reach(t, "", "idle", 30)
end

tests["a jump slips round a corner that it clips by 5 px, but not by 6"] = function(t)
  local player = drive.start(t, { { "#", 12, 7, 3 } })
  player:teleport(192, drive.FLOOR)
  player.facing = -1
  t:equal({ drive.rise(t, "jump", 60), player.x }, { 35, 187 })
  player:teleport(193, drive.FLOOR)
  t:wait(1)
  t:equal(drive.rise(t, "jump", 30), 6)
end

tests["a jump on the spot from a moving lift comes down on it"] = function(t)
  local player = drive.start(t)
  local lift = t.room:spawn("lift", { x = 168, y = 120, to_x = 400, speed = 120, wait = 0 })
  player:teleport(168, 112)
  t:wait(10)
  local offset = player.x - lift.x
  t:hold("jump", 5)
  t:near(player.vx, 120, 0.01)
  drive.reach(t, "jump", "land")
  t:equal(player.y, 112)
  t:near(player.x - lift.x, offset, 3)
end

tests["a rising lift adds to a jump, and a sinking one takes nothing"] = function(t)
  local player = drive.start(t)
  for _, way in ipairs { -1, 1 } do
    local lift = t.room:spawn("lift", { x = 168, y = 100, to_y = way * 50, speed = 60, wait = 0 })
    player:teleport(168, 92)
    player.vy = 0
    t:wait(10)
    drive.step(t, "jump", "jump")
    t:near(player.vy, -240 + math.min(0, way * 60) + 785 / 60, 0.01)
    lift:remove()
  end
end

tests["a press during hit-stop waits for it to end"] = function(t)
  drive.start(t)
  corbel.physics.set_time_scale(0)
  t:hold("jump")
  t:equal(drive.states(t, "jump", 20), { idle = true })
  corbel.physics.set_time_scale(1)
  drive.step(t, "jump", "jump")
end

tests["a swing in the air leaves the height of a jump to the jump button"] = function(t)
  drive.start(t)
  local function heights(press, held)
    local path = {}
    for tick = 1, 60 do
      t:hold((tick <= held and "jump " or "") .. (tick == 3 and press or ""))
      path[tick] = t.player.y
    end
    return path
  end
  for _, held in ipairs { 2, 3, 8, 50 } do
    t:equal(heights("attack", held), heights("", held), "held for " .. held)
  end
end

return tests
