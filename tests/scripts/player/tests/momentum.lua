-- The movement of edition 0.2.
local drive = require "drive"

local tests = {}

local function speeds(t, actions, ticks)
  local list = {}
  for tick = 1, ticks do
    t:hold(actions)
    list[tick] = math.floor(t.player.vx + 0.5)
  end
  return list
end

tests["he speeds up and stops over a few ticks, and more slowly in the air"] = function(t)
  drive.start_new(t)
  t:equal(speeds(t, "right", 6), { 33, 67, 100, 133, 160, 160 })
  t:equal(speeds(t, "", 4), { 107, 53, 0, 0 })
  t:hold("jump", 3)
  t:equal(speeds(t, "right jump", 3), { 24, 48, 73 })
end

for _, held in ipairs { "", "left", "right", "down" } do
  tests[("an impulse on the ground bleeds off with '%s' held"):format(held)] = function(t)
    local player = drive.start_new(t)
    player:impulse(500, 0)
    t:hold(held, 10)
    t:near(player.vx, held == "right" and 367 or 233, 1)
  end
end

tests["a jump out of a ground dash keeps its speed"] = function(t)
  local player = drive.start_new(t)
  t:hold("right dash", 6)
  local from = player.x
  drive.step(t, "right jump", "jump")
  t:near(player.vx, 400, 10)
  drive.reach(t, "right jump", "land")
  t:near(player.x - from, 180, 5)
  t:hold("left", 20)
  from = player.x
  drive.reach(t, "left jump", "land")
  t:near(from - player.x, 112, 2)
end

tests["a dash freezes the game for three ticks, and still goes 80 px"] = function(t)
  local player = drive.start_new(t)
  t:hold("dash")
  local x = player.x
  t:wait(3)
  t:equal(player.x, x)
  drive.reach(t, "", "idle")
  t:equal(player.x, 168 + 80)
end

for _, first in ipairs { "dash", "attack" } do
  for _, second in ipairs { "jump", "dash" } do
    tests[("a %s pressed on any tick of a %s happens"):format(second, first)] = function(t)
      drive.start_new(t, nil, { dash_jump = 0 })
      for delay = first == "dash" and 1 or 9, first == "dash" and 26 or 30 do
        t.player:teleport(100, drive.FLOOR)
        t:wait(70)
        t:hold(first)
        t:wait(delay)
        local last, happened = t.player.state, false
        for tick = 1, 40 do
          t:hold(tick == 1 and second or "")
          happened = happened or t.player.state == second and last ~= second
          last = t.player.state
        end
        t:ok(happened, "after " .. delay)
      end
    end
  end
end

tests["holding down falls faster, and only while it is held"] = function(t)
  local player = drive.start_new(t, nil, { max_fall = 100 })
  drive.drop_at(t, 168, 30)
  t:hold("down", 15)
  t:equal(player.vy, 150)
  t:wait(1)
  t:equal({ player.vy, player.max_fall }, { 100, 100 })
end

for ticks, speed in pairs { [8] = 440, [12] = 240 } do
  tests[("a jump %d ticks after a lift stops leaves at %d"):format(ticks, speed)] = function(t)
    local player = drive.start_new(t)
    local lift = t.room:spawn("lift", { x = 168, y = 150, to_y = -42, speed = 200, wait = 0.5 })
    player:teleport(168, 142)
    t:wait_until(function()
      return lift.y == 108
    end)
    t:wait(ticks - 1)
    t:hold("jump")
    t:near(-player.vy, speed - 13, 1)
  end
end

tests["a jump on the spot lands on a fast lift without a skid"] = function(t)
  local player = drive.start_new(t)
  local lift = t.room:spawn("lift", { x = 100, y = 120, to_x = 450, speed = 200, wait = 0 })
  player:teleport(100, 112)
  t:wait(10)
  drive.reach(t, "jump", "land")
  local offset = player.x - lift.x
  t:wait(10)
  t:near(player.x - lift.x, offset, 1)
end

tests["stamina runs out on a wall, and a refill gives it back"] = function(t)
  local player = drive.start_new(t, drive.WALL, { wall_stamina = 0.5 })
  drive.onto_wall(t, "wall_grab")
  t:hold("grab right", 28)
  t:equal(player.state, "wall_grab")
  drive.reach(t, "grab right", "wall_slide", 4)
  player:refill()
  drive.step(t, "grab right", "wall_grab")
end

tests["0.1's values give 0.1's path"] = function(t)
  local OLD =
    { fast_fall = 1, keep_presses = false, dash_jump = 0, dash_freeze = 0, lift_grace = 0 }
  for key in ("accel stop air_accel bleed air_bleed"):gmatch("%S+") do
    OLD[key .. "_time"] = 0
  end
  local player = drive.start_new(t, nil, OLD)
  t:equal(speeds(t, "right", 1), { 160 })
  player:impulse(300, 0)
  t:equal(speeds(t, "left jump", 1), { -160 })
  drive.reach(t, "", "idle")
  t:hold("dash")
  t:equal(drive.rise(t, "jump", 30), 0)
end

tests["refill gives a second dash in the air"] = function(t)
  local player = drive.start_new(t, nil, { dash_cooldown = 0 })
  drive.reach(t, "up dash", "dash")
  drive.reach(t, "", "in_air")
  drive.step(t, "dash", "in_air")
  player:refill()
  drive.step(t, "", "dash")
end

tests["launch ends a dash, and letting go of jump does not cut it"] = function(t)
  local player = drive.start_new(t)
  t:hold("dash", 6)
  player:launch(0, -400)
  t:equal(player.state, "in_air")
  t:near(drive.rise(t, "", 40), 99, 2)
end

tests["tuning is read only, and set_tuning changes it"] = function(t)
  local player = drive.start_new(t, nil, { scale = 2 })
  local function refusal(...)
    return select(2, pcall(...))
  end
  for _, holder in ipairs { player.tuning, player.tuning.abilities } do
    t:ok(refusal(function()
      holder.run_speed = 1
    end):find("use player:set_tuning"))
  end
  t:ok(refusal(player.set_tuning, player, { run_sped = 1 }):find("run_speed"))
  t:ok(refusal(player.set_tuning, player, { jump_cut = 2 }):find("from 0 to 1"))
  t:ok(refusal(player.set_tuning, player, { run_speed = 0 / 0 }):find("run_speed"))
  t:ok(refusal(player.set_tuning, player, { w = 2 }):find("game.lua"))
  player:set_tuning { run_speed = 50, gravity = 100 }
  t:hold("right", 9)
  t:equal({ player.vx, player.gravity, player.tuning.run_speed }, { 100, 200, 100 })
  t:hold("dash")
  player:set_tuning()
  drive.reach(t, "", "idle")
  t:equal({ player.gravity, player.tuning.run_speed }, { 1570, 320 })
end

return tests
