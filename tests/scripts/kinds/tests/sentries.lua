local tests = {}

tests["a flyer hovers in place until it has a clear line to the player"] = function(t)
  local wall = t.room:spawn("breakable", { x = 80, y = 240, h = 200 })
  local flyer = t.room:spawn("flyer", { x = 120, y = 180 })
  t:wait(300)
  t:equal({ flyer.state, flyer.x }, { "idle", 120 })
  t:near(flyer.y, 180, 4)
  wall:remove()
  t:wait_until(function()
    return t.player.hp < 100
  end, 180)
  t:equal({ flyer.state, t.player.hp }, { "retreat", 90 })
  flyer:hurt { damage = 20 }
  t:wait(30)
  t:equal(flyer:alive(), false)
end

tests["a flyer gives up on a player who is far away"] = function(t)
  local flyer = t.room:spawn("flyer", { x = 120, y = 180 })
  t:wait(30)
  t:equal(flyer.state, "chase")
  t.player:teleport(600, 240)
  t:wait(120)
  t:equal(flyer.state, "idle")
end

for _, place in ipairs { { 300, 120 }, { 180, 240 }, { 420, 240 }, { 400, 150 } } do
  tests[("a turret at %d, %d hits a still player"):format(place[1], place[2])] = function(t)
    t.player:teleport(300, 240)
    local turret = t.room:spawn("turret", { x = place[1], y = place[2] })
    t:wait(110)
    t:equal({ t.player.hp, turret.x, turret.y }, { 90, place[1], place[2] })
  end
end

tests["a bolt misses a player who moves late, and bursts on the floor"] = function(t)
  t.player:teleport(300, 240)
  t.room:spawn("turret", { x = 300, y = 120, reload_time = 9 })
  t:wait(45)
  t:hold("right", 20)
  t:equal(#t.room:all("bolt"), 1)
  t:wait(45)
  t:equal({ t.player.hp, #t.room:all("bolt") }, { 100, 0 })
end

tests["a turret stays put in the wind, and goes with what it is attached to"] = function(t)
  t.room:spawn("wind", { x = 500, y = 240, direction = "up" })
  local turret = t.room:spawn("turret", { x = 500, y = 240 })
  t:wait(60)
  t:equal({ turret.x, turret.y }, { 500, 240 })
  local holder = t.room:spawn("dummy", { x = 400, y = 240 })
  turret:attach(holder)
  holder.x = 380
  t:wait(2)
  t:equal(turret.x, 480)
end

tests["an arrow that falls in water fades"] = function(t)
  t.room:spawn("water", { x = 400, y = 240, w = 400, h = 60 })
  local arrow = t.room:spawn("arrow", { x = 150, y = 170, facing = 1 })
  t:wait(600)
  t:equal(arrow:alive(), false)
end

return tests
