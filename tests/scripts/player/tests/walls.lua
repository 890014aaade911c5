local drive = require "drive"

local WALL, TOUCHING = drive.WALL, drive.TOUCHING
local OUT, UP, TICK_OF_GRAVITY = 1 / math.sqrt(5), 2 / math.sqrt(5), 785 / 60
local HOLDS = { wall_slide = "right", wall_grab = "grab", wall_climb = "grab up" }

local tests = {}

for from, actions in pairs(HOLDS) do
  local function start(t, blocks)
    local player = drive.start(t, blocks or WALL)
    drive.onto_wall(t, from)
    return player
  end
  for to, wanted in pairs(HOLDS) do
    tests[from .. (to == from and " stays in " or " leaves for ") .. to] = function(t)
      local player = start(t)
      drive.step(t, wanted, to)
      local y = player.y
      t:hold(wanted, 30)
      t:near(player.y - y, ({ wall_slide = 16, wall_grab = 0, wall_climb = -24 })[to], 0)
    end
  end
  tests[from .. " leaves for wall_jump"] = function(t)
    start(t)
    drive.step(t, actions .. " jump", "wall_jump")
  end
  tests[from .. " leaves for in_air when he lets go, and he has weight again"] = function(t)
    local player = start(t)
    drive.step(t, "", "in_air")
    t:equal(player.gravity, 785)
  end
  tests[from .. " leaves for idle on the ground"] = function(t)
    start(t).vy = 0
    t.player:teleport(TOUCHING, drive.FLOOR)
    drive.step(t, "", "idle")
  end
  tests[from .. " leaves for ledge_climb"] = function(t)
    start(t, { { "#", 12, 0, 2, 10 }, { "#", 20, 7, 2, 3 } }):teleport(315, 130)
    drive.step(t, actions, "ledge_climb")
  end
  tests[from .. " leaves for dash, away from the wall"] = function(t)
    local player = start(t)
    drive.step(t, "grab dash", "dash")
    t:equal(player.vx, -400)
  end
end

tests["he slides only when falling and pushing"] = function(t)
  local player = drive.start(t, WALL)
  t:hold("right", 10)
  t:equal(drive.states(t, "right jump", 15), { jump = true, in_air = true })
  t:equal(drive.states(t, "jump", 10), { in_air = true })
  drive.step(t, "right", "wall_slide")
  drive.reach(t, "right", "idle")
  t:equal(player.y, drive.FLOOR)
end

tests["grab and down slides"] = function(t)
  drive.start(t, WALL)
  drive.onto_wall(t, "wall_grab")
  drive.step(t, "grab down", "wall_slide")
end

tests["sliding off the foot of a wall he falls"] = function(t)
  drive.start(t, { { "#", 12, 0, 2, 6 } })
  drive.onto_wall(t, "wall_slide")
  drive.reach(t, "right", "in_air")
  t:ok(t.player.y < 115)
end

tests["a wall jump is 320 along (1, 2), and leaves jumps - 1"] = function(t)
  local player = drive.start(t, WALL, { jumps = 2 })
  drive.drop_at(t, 100, 60)
  drive.step(t, "jump", "jump")
  player:teleport(TOUCHING, 100)
  drive.reach(t, "right", "wall_slide")
  t:hold("right jump")
  t:near(player.vx, -320 * OUT, 1e-6)
  t:near(player.vy, -320 * UP + TICK_OF_GRAVITY, 1e-6)
  t:equal(player.facing, -1)
  drive.reach(t, "", "in_air")
  drive.step(t, "jump", "jump")
  t:wait(2)
  drive.step(t, "jump", "in_air")
end

tests["with no direction held it is a hop of 160 along (2, 1)"] = function(t)
  local player = drive.start(t, WALL)
  drive.onto_wall(t, "wall_grab")
  drive.step(t, "grab jump", "wall_jump")
  t:near(player.vx, -160 * UP, 1e-6)
  t:near(player.vy, -160 * OUT + TICK_OF_GRAVITY, 1e-6)
end

tests["steering does not erase a wall jump, and returns after 0.2 s"] = function(t)
  local player = drive.start(t, WALL)
  drive.onto_wall(t, "wall_slide")
  t:equal(drive.states(t, "right jump", 12), { wall_jump = true })
  t:equal(player.x, TOUCHING - 29)
  drive.step(t, "right jump", "in_air")
  t:equal(player.vx, 160)
end

tests["a dash that is not ready does not free a wall jump's steering"] = function(t)
  local player = drive.start(t, WALL)
  drive.drop_at(t, TOUCHING - 10, 60)
  t:hold("right dash")
  drive.reach(t, "right", "wall_slide")
  t:hold("right jump")
  t:equal(drive.states(t, "right dash", 10), { wall_jump = true })
  t:ok(player.vx < 0)
end

tests["a dash that is ready cuts a wall jump short"] = function(t)
  drive.start(t, WALL)
  drive.onto_wall(t, "wall_slide")
  t:hold("right jump", 2)
  drive.reach(t, "left dash", "dash", 2)
end

tests["a wall jump that meets the ground leaves for idle"] = function(t)
  local player = drive.start(t, WALL, { wall_jump_time = 1 })
  player:teleport(TOUCHING, drive.FLOOR)
  t:hold("grab")
  drive.step(t, "grab jump", "wall_jump")
  t:equal(drive.states(t, "", 20), { wall_jump = true, idle = true })
end

tests["the wall holds him for 0.1 s while he turns, and then gives coyote time"] = function(t)
  local player = drive.start(t, WALL)
  drive.onto_wall(t, "wall_slide")
  t:equal(drive.states(t, "left", 6), { wall_slide = true })
  t:equal(drive.states(t, "left", 5), { in_air = true })
  t:ok(player.x < TOUCHING - 10)
  drive.step(t, "left jump", "wall_jump")
  t:ok(player.vx < 0)
end

tests["a wall that he bumps while rising gives coyote time too"] = function(t)
  drive.start(t, WALL)
  t:hold("right", 10)
  t:hold("right jump", 6)
  t:equal(drive.states(t, "left", 4), { in_air = true })
  drive.step(t, "left jump", "wall_jump")
end

tests["a wall's coyote time ends"] = function(t)
  drive.start(t, WALL)
  drive.onto_wall(t, "wall_slide")
  t:hold("left", 12)
  drive.step(t, "left jump", "in_air")
end

for gap, state in pairs { [0] = "wall_jump", [2] = "wall_jump", [3] = "in_air" } do
  for _, facing in ipairs { -1, 1 } do
    tests[("jump %d px from a wall, facing %d, gives %s"):format(gap, facing, state)] = function(t)
      drive.start(t, WALL).facing = facing
      drive.drop_at(t, TOUCHING - gap, 90)
      drive.step(t, "jump", state)
    end
  end
end

local function height_gained_on_one_wall(t, tuning, pause)
  local player = drive.start(t, WALL, tuning)
  drive.onto_wall(t, "wall_slide")
  player:teleport(TOUCHING, 120)
  local highest = player.y
  for _ = 1, 40 do
    local y = player.y
    t:hold("right jump")
    if player.state == "wall_jump" and player:state_time() < 0.01 then
      highest = math.min(highest, y)
      t:hold("jump", pause)
    end
    t:hold("right", 2)
  end
  return 120 - highest
end

tests["one wall can be scaled by jumps"] = function(t)
  t:ok(height_gained_on_one_wall(t, nil, 0) > 60)
end

for _, pause in ipairs { 0, 12, 20, 31 } do
  tests["but not with a wall_return_time, steering back after " .. pause .. " ticks"] = function(t)
    t:equal(height_gained_on_one_wall(t, { wall_return_time = 0.5 }, pause), 0)
  end
end

tests["with a wall_return_time, steering back ends the rise"] = function(t)
  local player = drive.start(t, WALL, { wall_return_time = 0.5 })
  drive.onto_wall(t, "wall_slide")
  t:hold("right jump", 12)
  t:ok(player.vy < -100)
  t:hold("right jump")
  t:ok(player.vy >= 0)
end

tests["a solid lift carries him while he holds its side"] = function(t)
  local player = drive.start(t)
  local fields = { x = 216, y = 120, h = 80, one_way = false, to_x = 60, to_y = -30, wait = 0.2 }
  local lift = t.room:spawn("lift", fields)
  drive.onto_wall(t, "wall_grab")
  local x, y = player.x - lift.x, player.y - lift.y
  t:equal(drive.states(t, "grab", 150), { wall_grab = true })
  t:equal({ player.x - lift.x, player.y - lift.y }, { x, y })
  t:ok(lift.x ~= 216)
end

return tests
