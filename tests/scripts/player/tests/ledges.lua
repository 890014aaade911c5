local drive = require "drive"

local LEDGE, TOUCHING, TOP = drive.LEDGE, drive.TOUCHING, 112

local tests = {}

tests["he hangs by his hands and gathers no speed"] = function(t)
  local player = drive.start(t, LEDGE)
  drive.onto_ledge(t)
  t:equal(drive.states(t, "", 120), { ledge_climb = true })
  t:equal(
    { player.x, player.y, player.vy, (player:clip()) },
    { TOUCHING, TOP + 24, 0, "ledge_hang" }
  )
end

for _, action in ipairs { "right", "up" } do
  tests[action .. " climbs in 0.3 s, never inside the wall"] = function(t)
    local player = drive.start(t, LEDGE)
    drive.onto_ledge(t)
    for _ = 1, 18 do
      drive.step(t, action, "ledge_climb")
      t:ok(not player:blocked())
    end
    drive.step(t, "", "idle")
    t:equal({ player.x, player.y, player.vy, player.grounded }, { 197, TOP, 0, true })
  end
end

tests["down drops, from rest, and he does not catch it again"] = function(t)
  local player = drive.start(t, LEDGE)
  drive.onto_ledge(t)
  t:wait(60)
  drive.step(t, "down", "in_air")
  t:near(player.vy, 785 / 60, 1e-6)
  t:equal(drive.states(t, "", 10), { in_air = true })
end

tests["jump is a wall jump"] = function(t)
  local player = drive.start(t, LEDGE)
  drive.onto_ledge(t)
  drive.step(t, "jump", "wall_jump")
  t:ok(player.vx < 0 and player.vy < -250)
end

tests["under a low roof the climb ends crouched"] = function(t)
  local player = drive.start(t, { LEDGE[1], { "#", 12, 0, 4, 6 } })
  drive.drop_at(t, TOUCHING, 124)
  drive.reach(t, "", "ledge_climb")
  drive.reach(t, "up", "crouch_idle", 20)
  t:equal({ player.x, player.y, player.h, player:blocked() }, { 197, TOP, 13, false })
end

tests["a gap too low to crouch in is no ledge"] = function(t)
  drive.start(t, { LEDGE[1], { "#", 12, 0, 4, 6 } }, { crouch_h = 18 })
  drive.drop_at(t, TOUCHING, 110)
  t:equal(drive.states(t, "", 40).ledge_climb, nil)
end

tests["a climb never starts on the ground"] = function(t)
  local player = drive.start(t, { { "#", 12, 9, 4 } })
  t:equal(drive.states(t, "right up grab", 40), { move = true })
  t:equal({ player.x, player.y }, { TOUCHING, drive.FLOOR })
end

tests["a running jump catches a wall of three tiles"] = function(t)
  local player = drive.start(t, LEDGE)
  drive.reach(t, "right jump", "ledge_climb")
  drive.reach(t, "right", "idle", 20)
  t:equal(player.y, TOP)
end

tests["a jump that clears a wall of two tiles is not interrupted"] = function(t)
  local player = drive.start(t, { { "#", 12, 8, 8, 2 } })
  t:hold("right", 10)
  t:equal(drive.states(t, "right jump", 35).ledge_climb, nil)
  t:equal(player.y, 128)
end

tests["the fastest fall does not miss it, from any height"] = function(t)
  drive.start(t, LEDGE)
  for y = -60, -53 do
    drive.drop_at(t, TOUCHING, y)
    drive.reach(t, "", "ledge_climb")
    drive.reach(t, "down", "land")
  end
end

tests["climbing a wall goes on over its top"] = function(t)
  local player = drive.start(t, LEDGE)
  t:hold("right", 10)
  drive.reach(t, "grab up", "ledge_climb")
  drive.reach(t, "grab up", "idle", 20)
  t:equal(player.y, TOP)
end

local WAYS = { away = { 40, 0 }, toward = { -40, 0 }, up = { 0, -40 }, down = { 0, 20 } }

for name, way in pairs(WAYS) do
  tests["he climbs onto a solid lift that moves " .. name] = function(t)
    local player = drive.start(t)
    local fields = { x = 216, y = 100, h = 32, one_way = false, running = false, wait = 0 }
    local lift = t.room:spawn("lift", fields)
    drive.drop_at(t, TOUCHING, 70)
    drive.reach(t, "", "ledge_climb")
    lift.to_x, lift.to_y, lift.running = way[1], way[2], true
    t:equal(drive.states(t, "", 4), { ledge_climb = true })
    drive.reach(t, "up", "idle", 20)
    t:equal(player.y, lift.y - 32)
  end
end

tests["he falls when the ledge goes"] = function(t)
  drive.start(t)
  local lift = t.room:spawn("lift", { x = 216, y = 100, h = 32, one_way = false })
  drive.drop_at(t, TOUCHING, 70)
  drive.reach(t, "", "ledge_climb")
  lift:remove()
  drive.step(t, "", "in_air")
end

tests["a teleport ends a climb, and he stays where he was put"] = function(t)
  local player = drive.start(t, LEDGE)
  local x, y = player.x, player.y
  drive.onto_ledge(t)
  t:hold("up", 3)
  player:teleport(x, y)
  drive.step(t, "", "idle")
  t:wait(20)
  t:equal({ player.x, player.y }, { x, y })
end

return tests
