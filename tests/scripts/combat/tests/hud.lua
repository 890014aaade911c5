local yard = require "yard"

local tests = {}

local function bar_pixel(t, share)
  return t:pixel(10 + math.floor(80 * share), 13):sub(1, 7)
end

local FULL, EMPTY = "#d5363f", "#120e22"

tests["the health bar appears once the player is hurt, and shows what is left"] = function(t)
  t:start(yard.room())
  t:wait(1)
  t:ok(bar_pixel(t, 0.5) ~= FULL)
  t.player:hurt { damage = 40 }
  t:wait(90)
  t:equal({ bar_pixel(t, 0.55), bar_pixel(t, 0.65) }, { FULL, EMPTY })
end

tests["a game may show it always"] = function(t)
  t:start(yard.room(), { hud = true })
  t:wait(1)
  t:equal(bar_pixel(t, 0.95), FULL)
end

tests["a room may hide it"] = function(t)
  local room = yard.room()
  room.hud = false
  t:start(room, { hud = true })
  t.player:hurt { damage = 1 }
  t:wait(1)
  t:ok(bar_pixel(t, 0.5) ~= FULL)
end

tests["a function draws in its place"] = function(t)
  t:start(yard.room(), {
    hud = function(room)
      corbel.draw.rect(10, 13, room.player.hp / 2, 1, "#00ff00")
    end,
  })
  t:wait(1)
  t:equal(bar_pixel(t, 0.5), "#00ff00")
end

tests["the boss's bar shows during the fight"] = function(t)
  local boss = t.room:get("boss")
  boss:challenge()
  t.room:skip()
  t:wait(20)
  boss:hurt { damage = boss.hp / 4 }
  t:wait(60)
  t:equal({ t:pixel(290, 260):sub(1, 7), t:pixel(320, 260):sub(1, 7) }, { "#f08c2e", EMPTY })
end

return tests
