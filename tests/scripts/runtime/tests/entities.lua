local tests = {}

tests["an entity reads from its kind what it has not set"] = function(t)
  local lamp = t.room:spawn("lamp", { x = 40, y = 100, h = 20, name = "hall lamp" })
  t:equal({ lamp.w, lamp.h, lamp.glow, lamp.facing, lamp.kind }, { 8, 20, 3, 1, "lamp" })
  t:equal(lamp:box(), { x = 36, y = 80, w = 8, h = 20 })
  t:equal(t.room:get("hall lamp"), lamp)
  lamp.h = nil
  t:equal(lamp.h, 12)
end

tests["one that is spawned rising is not grounded, whatever the order of its fields"] = function(t)
  t.room:spawn("lamp", { x = 40, y = 62, body = { type = "solid" } })
  for count = 0, 20 do
    local fields = { x = 40, y = 50, vy = -100 }
    for index = 1, count do
      fields["spare" .. index] = true
    end
    t:equal(t.room:spawn("lamp", fields).grounded, false)
  end
  t:equal(t.room:spawn("lamp", { x = 40, y = 50, vy = 100 }).grounded, true)
end

tests["a script's field shadows a method, and the engine goes on"] = function(t)
  local lamp = t.room:spawn("lamp", { set_state = "mine", after = 1, box = false })
  lamp.wanted = "on"
  t:wait(1)
  t:equal({ lamp.state, lamp.set_state, lamp.after }, { "on", "mine", 1 })
end

tests["a change of state runs exit, then enter"] = function(t)
  local lamp = t.room:spawn("lamp")
  t:wait(1)
  lamp.wanted = "on"
  t:wait(31)
  t:equal(lamp.log, { "enter off", "exit off", "enter on" })
  t:near(lamp:state_time(), 0.5, 1e-6)
  lamp.state = "off"
  lamp.wanted = nil
  t:wait(1)
  t:equal(lamp.log[4], "enter off")
end

tests["a kind extends another"] = function(t)
  local beacon = t.room:spawn("beacon")
  beacon:set_state("blink")
  corbel.emit("ping")
  t:equal({ beacon.glow, beacon.w, beacon.log }, { 9, 8, { "enter off", "exit off", "ping" } })
end

tests["a removed entity says so, by name, even when its slot is used again"] = function(t)
  local lamp = t.room:spawn("lamp", { name = "old" })
  lamp:remove()
  t.room:spawn("lamp")
  t:equal({ lamp:alive(), t.room:get("old") }, { false })
  for _, key in ipairs { "x", "log", "remove", "glow" } do
    t:fails(function()
      return lamp[key]
    end, "lamp 'old' has been removed")
  end
end

tests["bad values are refused by name"] = function(t)
  local lamp = t.room:spawn("lamp")
  local bad = { vx = 0 / 0, y = math.huge, w = 0, facing = 0, x = "1", grounded = true }
  for key, value in pairs(bad) do
    t:fails(function()
      lamp[key] = value
    end, key)
  end
  t:fails(function()
    t.room:spawn("lmap")
  end, "did you mean 'lamp'")
  t:fails(function()
    lamp:set_state("of")
  end, "did you mean 'off'")
end

tests["the game, the room and an entity lead to one another"] = function(t)
  local lamp = t.room:spawn("lamp")
  t:ok(lamp.room == t.room and lamp.game == t.game and t.game.room == t.room)
end

tests["fractions of a pixel add up"] = function(t)
  local lamp = t.room:spawn("lamp", { x = 100, y = 50 })
  for _ = 1, 8 do
    lamp.x = lamp.x + 0.25
  end
  t:equal(lamp.x, 102)
end

return tests
