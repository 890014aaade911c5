-- The camera's promises, through the real director, judged on the rectangle that is drawn.
local director = require "kit.director"
local stage = require "stage"
local worlds = require "worlds"

local SEEDS, TICKS = 16, 700
local EDITIONS = { "0.1", "0.2" }
local random = math.random

---What a judge sees of one tick, in the world's coordinates.
local function observe(t, boxes, tick)
  local camera, origin, player = t:camera(), boxes[t.room.id], t.player
  local view = camera.view
  return {
    tick = tick,
    room = origin,
    live = camera.live,
    exact = {
      x = camera.x - camera.w / 2 + origin.x,
      y = camera.y - camera.h / 2 + origin.y,
      w = camera.w,
      h = camera.h,
    },
    view = { x = view.x + origin.x, y = view.y + origin.y, w = view.w, h = view.h },
    x = player.x + origin.x,
    y = player.y - player.h / 2 + origin.y,
    feet = player.y + origin.y,
    falling = player.vy >= 400,
  }
end

local function holds(box, x, y)
  return x >= box.x and x <= box.x + box.w and y >= box.y and y <= box.y + box.h
end

---Each makes a judge, which is given the test, this tick and the last, and the rooms' boxes.
local judges = {}

judges["the player is in view"] = function()
  return function(t, now)
    local shown = holds(now.view, now.x, now.y) or not holds(now.room, now.x, now.y)
    t:ok(shown, ("he is in view of '%s' on tick %d"):format(now.live, now.tick))
  end
end

judges["a fast fall shows what is coming"] = function()
  local fallen = 0
  return function(t, now, _, boxes)
    fallen = now.falling and fallen + 1 or 0
    local ahead = math.min(48, now.view.h / 5)
    local ground = corbel.physics.raycast(t.player.x, t.player.y - 1, t.player.x, t.player.y + 60)
    for _, box in pairs(fallen > 15 and not ground and boxes or {}) do
      if holds(box, now.x, now.feet + 100) then
        local below = now.view.y + now.view.h - now.feet
        t:ok(below >= ahead, ("%g px show below him on tick %d"):format(below, now.tick))
      end
    end
  end
end

---Where a line of the scenery is on a screen 1080 pixels high.
local function on_screen(view, axis, line)
  return (line - view[axis]) * 1080 / view.h
end

judges["scenery never reverses"] = function()
  return function(t, now, last)
    local cut = last.live == "death" and now.live ~= "death"
    for axis, side in pairs(cut and {} or { x = "w", y = "h" }) do
      for _, share in ipairs({ 0.1, 0.5, 0.9 }) do
        local line = now.exact[axis] + share * now.exact[side]
        local drawn = on_screen(now.view, axis, line) - on_screen(last.view, axis, line)
        local exact = on_screen(now.exact, axis, line) - on_screen(last.exact, axis, line)
        -- While zooming, the line that stands still is a pixel or so from the exact camera's.
        local doubt = 0.2 + 2 * math.abs(1080 / now.exact.h - 1080 / last.exact.h)
        local against = drawn * exact < 0 and math.abs(drawn) > doubt and math.abs(exact) > 1e-6
        t:ok(not against, ("%s goes %g for %g on tick %d"):format(axis, drawn, exact, now.tick))
      end
    end
  end
end

local tests = {}

for _, edition in ipairs(EDITIONS) do
  for seed = 1, SEEDS do
    tests[("a random world keeps the promises in %s, seed %d"):format(edition, seed)] = function(t)
      local boxes, last, panel = worlds.start(t, seed, edition), nil, {}
      -- Shakes move the drawn view against the exact camera by design.
      local shakes = seed % 2 == 0
      corbel.settings.set("shake", shakes and 1 or 0)
      for name, make in pairs(judges) do
        if not (shakes and name == "scenery never reverses") then
          table.insert(panel, make())
        end
      end
      worlds.play(t, TICKS, function(tick)
        local now = observe(t, boxes, tick)
        for _, judge in ipairs(panel) do
          judge(t, now, last or now, boxes)
        end
        last = now
      end)
    end
  end

  local successors = {
    boss = function()
      director.boss(true)
    end,
    vista = function()
      corbel.camera.set("vista", { x = 1500, y = 400 })
    end,
    cutscene = function(room)
      room:play("talk")
    end,
  }
  for name, ask in pairs(successors) do
    tests[("a scene hands straight over to %s in %s"):format(name, edition)] = function(t)
      local room = stage.room {
        cutscenes = {
          talk = function(_, scene)
            scene:pan(1200, 400, random(5, 30) / 60)
          end,
        },
        update = function(self)
          if corbel.tick() > 5 and not self:playing() then
            ask(self)
          end
        end,
      }
      t:start(room, { corbel = edition })
      t.room:play("talk")
      for _ = 1, 90 do
        t:wait(1)
        t:ok(t:camera().live == "cutscene" or t:camera().live == name, t:camera().live)
      end
      t:equal(t:camera().live, name)
    end
  end

  tests["a zoom too small to see rests at exactly 1 in " .. edition] = function(t)
    t:start(stage.room { areas = { low = stage.area(0, 960) } }, { corbel = edition })
    director.combat(t.room:spawn("rival", { x = 200, y = stage.FLOOR }))
    t:wait(90)
    t:equal(t:camera().view.w, 480)
    corbel.camera.set("near", { zoom = 1.005 })
    t:wait(90)
    t:equal(t:camera().view.w, 480)
  end
end

for _, style in ipairs { "linear", "ease_in_out", "ease_in", "ease_out", "hard_out" } do
  tests[("interrupting a %s blend keeps the view's speed in 0.2"):format(style)] = function(t)
    t:start(stage.room {}, { corbel = "0.2" })
    math.randomseed(#style)
    local function ask(name, x, blend)
      corbel.camera.remove("a")
      corbel.camera.remove("b")
      corbel.camera.remove("c")
      corbel.camera.set(name, { x = x, y = 400, blend = blend })
    end
    local blend = { style = style, duration = 1 }
    for round = 1, 12 do
      ask("a", 1000, "instant")
      corbel.camera.cut()
      t:wait(2)
      ask("b", 1600, blend)
      t:wait(random(10, 45))
      local x = t:camera().x
      t:wait(1)
      local speed = t:camera().x - x
      ask(round % 2 == 0 and "a" or "c", round % 2 == 0 and 1000 or 700, blend)
      for _ = 1, 16 do
        x = t:camera().x
        t:wait(1)
        t:near(t:camera().x - x, speed, 4, "the speed")
        speed = t:camera().x - x
      end
    end
  end
end

return tests
