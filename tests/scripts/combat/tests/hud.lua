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

for _, case in ipairs { { 640, 360, 1 }, { 1280, 720, 2 }, { 1920, 1080, 4 }, { 1920, 270, 1 } } do
  local w, h, scale = table.unpack(case)
  tests[("at %dx%d the bar is drawn at %d times its size"):format(w, h, scale)] = function(t)
    t:start(yard.room(), { hud = true, resolution = { w, h } })
    t:wait(1)
    local right, bottom = 90 * scale, 15 * scale
    local pixels = { t:pixel(right - 1, bottom - 1), t:pixel(right, bottom) }
    t:equal({ pixels[1]:sub(1, 7), pixels[2]:sub(1, 7) }, { FULL, EMPTY })
  end
end

tests["dialogue at twice the resolution is the same picture at twice the size"] = function(t)
  local room = yard.room()
  room.cutscenes = {
    talk = function(_, scene)
      scene:say(("A line that wraps. "):rep(9), { speaker = "Ann" })
    end,
  }
  t:start(room, { resolution = { 960, 540 } })
  t.room:play("talk")
  t:wait(300)
  -- The box is 360 units wide and starts 28 down. Its text is white.
  local palette, white = require "kit.palette", 0
  t:equal(
    { t:pixel(121, 80):sub(1, 7), t:pixel(122, 80):sub(1, 7) },
    { palette.ash, palette.night }
  )
  for x = 136, 166, 2 do
    local color = t:pixel(x, 86)
    t:equal(t:pixel(x + 1, 87), color)
    white = white + (color:sub(1, 7) == palette.white and 1 or 0)
  end
  t:ok(white > 0, "some of the text")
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
