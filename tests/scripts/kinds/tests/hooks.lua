local tests = {}

local function spawn(t, kind, x)
  return t.room:spawn(kind, { x = x or 200, y = 240 })
end

local function take_log(t)
  local log = table.concat(t.game.vars.log, ", ")
  t.game.vars.log = {}
  return log
end

tests["hooks run from the base down, and replaces cuts off those above"] = function(t)
  local junior = spawn(t, "junior")
  t:equal(take_log(t), "middle setup, junior setup, elder init, middle init, junior init")
  junior:hurt { damage = 1 }
  t:equal(take_log(t), "middle hurt, junior hurt")
  t:equal(junior:on_ask(), false)
  t:equal(take_log(t), "elder ask, junior ask")
end

tests["in 0.1 a hook runs alone, and setup is the game's own name"] = function(t)
  t:start("yard", { corbel = "0.1" })
  spawn(t, "junior"):hurt { damage = 1 }
  t:equal(take_log(t), "junior init, junior hurt")
end

tests["a later hook can read an entity that the base's removes"] = function(t)
  local relic = spawn(t, "relic", t.player.x)
  t:wait(3)
  t:equal({ take_log(t), relic:alive() }, { "init, touch", false })
end

tests["an enemy's own hook runs after the shared reaction"] = function(t)
  local slime = spawn(t, "slime")
  slime:hurt { damage = 99 }
  t:equal({ take_log(t), slime.state }, { "death", "dead" })
end

for _, edition in ipairs { "0.1", "0.2" } do
  local function add(name, test)
    tests[("in %s, %s"):format(edition, name)] = function(t)
      t:start("yard", { corbel = edition })
      test(t)
    end
  end

  add("a pickup with its own init stays collected", function(t)
    local gem = spawn(t, "gem", 60)
    t:hold("right", 30)
    t:equal(gem:alive(), false)
    t.game:respawn()
    t:wait(2)
    t:equal({ spawn(t, "gem", 60):alive(), spawn(t, "gem", 90):alive() }, { false, true })
  end)

  add("a lift with its own init travels", function(t)
    local ferry = spawn(t, "ferry")
    t:wait(61)
    t:near(ferry.x, 248, 1)
  end)

  add("a boss with his own init and on_death is fought and beaten", function(t)
    local door, tyrant = spawn(t, "door", 500), spawn(t, "tyrant", 150)
    t:equal({ tyrant.hp_at_init, tyrant.max_hp }, { 540, 90 })
    t:wait_until(function()
      return tyrant.state == "approach"
    end)
    t:equal({ tyrant.phase, door.locked }, { 1, true })
    tyrant:hurt { damage = 90 }
    t:wait(400)
    t:equal({ take_log(t), t.room.saved.boss_defeated, door.state }, { "death", true, "open" })
  end)
end

tests["fields of the wrong type are refused by name"] = function(t)
  t:fails(function()
    t.room:spawn("ferry", { speed = "fast" })
  end, "a ferry's speed must be a number of 0 or more, not a string")
  t:equal(#t.room:all("ferry"), 0)
end

return tests
