local tests = {}

local function follow(t, body, path)
  local progress
  for _ = 1, 4000 do
    progress = corbel.nav.follow(body, path)
    if progress ~= "moving" then
      break
    end
    t:wait(1)
  end
  return progress
end

local function scatter(columns, rows, count)
  for row = 1, rows - 2 do
    for column = 1, columns - 2 do
      corbel.map.set("tiles", column, row, false)
    end
  end
  for _ = 1, count do
    local column, row = math.random(columns - 2), math.random(2, rows - 2)
    local letter = ({ "#", "#", "#", "#", "=", "=", "/", "\\", "^", "H" })[math.random(10)]
    local length = (letter == "#" or letter == "=") and math.random(4) or 1
    for x = column, math.min(column + length - 1, columns - 2) do
      corbel.map.set("tiles", x, row, letter)
    end
  end
end

local function box(columns, rows)
  local wall = ("#"):rep(columns)
  return wall .. ("\n#" .. ("."):rep(columns - 2) .. "#"):rep(rows - 2) .. "\n" .. wall
end

for _, way in ipairs { "walk", "fly" } do
  tests[("bodies of any size %s their paths to the end in random rooms"):format(way)] = function(t)
    t:start { tiles = box(30, 17), player = false }
    math.randomseed(15)
    local followed, jumps = 0, 0
    for round = 1, 100 do
      scatter(30, 17, math.random(15, 40))
      local place = { w = math.random(3, 30), h = math.random(3, 34) }
      repeat
        place.x, place.y = math.random(16, 440), math.random(16, 230)
      until not corbel.physics.terrain(place, "solid")
      local body = t.room:spawn("rover", {
        x = place.x + place.w // 2,
        y = place.y + place.h,
        w = place.w,
        h = place.h,
        gravity = way == "walk" and math.random(500, 1200) or 0,
        max_fall = math.random(200, 600),
        speed = math.random(60, 220),
        jump_speed = math.random(200, 400),
      })
      t:wait(way == "walk" and 80 or 1)
      local x, y = math.random(20, 460), math.random(30, 256)
      local path = not body.stung and corbel.nav.path(body, x, y)
      if path then
        t:equal(corbel.nav.path(body, x, y), path, "the same path again")
        t:equal({ round, follow(t, body, path), body.stung }, { round, "arrived" })
        t:near(body.x, x, body.w / 2 + 1)
        followed = followed + 1
        for _, point in ipairs(path) do
          jumps = jumps + (point.jump and 1 or 0)
        end
      end
      body:remove()
    end
    t:ok(followed >= 50 and (way == "fly" or jumps >= 40), "enough of them had a path")
  end
end

local STEPS = [[
  #..................#
  #..................#
  #..................#
  #..............#####
  #..............#####
  #..............#####
  #####...############
  #####^^^############
]]

tests["a walker takes only the jumps that its numbers allow"] = function(t)
  t:start { tiles = STEPS, player = false }
  local body = t.room:spawn("rover", { x = 30, y = 96 })
  t:equal({ corbel.nav.path(body, 180, 96, { jump_speed = 0 }) }, { nil, "unreachable" })
  t:equal(corbel.nav.path(body, 180, 96, { speed = 30 }), nil)
  t:equal(corbel.nav.path(body, 280, 48, { jump_speed = 260 }), nil)
  t:equal({ corbel.nav.path(body, 280, 48, { limit = 3 }) }, { nil, "limit" })
  t:equal(follow(t, body, corbel.nav.path(body, 280, 30, { jump_speed = 290 })), "arrived")
  t:equal({ body.x, body.y }, { 280, 48 })
  t:equal(follow(t, body, corbel.nav.path(body, 170, 96, { jump_speed = 0 })), "arrived")
  t:equal(follow(t, body, corbel.nav.path(body, 170, 96)), "arrived")
end

tests["a path follows edits and doors, and needs a gap as large as the body"] = function(t)
  t:start { tiles = box(20, 10), player = false }
  local body = t.room:spawn("rover", { x = 40, y = 60, gravity = 0, w = 20, h = 20 })
  local old = corbel.nav.path(body, 280, 60)
  t:equal({ table.unpack(old) }, { { x = 280, y = 60 } })
  for row = 1, 7 do
    corbel.map.set("tiles", 10, row, "#")
  end
  t:equal({ corbel.nav.path(body, 280, 60), (follow(t, body, old)) }, { nil, "stuck" })
  corbel.map.set("tiles", 10, 7, false)
  local block = t.room:spawn("breakable", { x = 168, y = 144 })
  t:equal(corbel.nav.path(body, 280, 60), nil)
  block:remove()
  t:wait(1)
  t:equal(follow(t, body, corbel.nav.path(body, 280, 60)), "arrived")
end

tests["a path to nowhere is an error that says why"] = function(t)
  local body = t.room:spawn("rover", { x = 60, y = 96 })
  for text, call in pairs {
    ["the path's x must be"] = { body, 0 / 0, 0 },
    ["the path's y must be"] = { body, 0, math.huge },
    ["for an entity"] = { "rover", 0, 0 },
    ["jump_sped"] = { body, 0, 0, { jump_sped = 1 } },
  } do
    t:fails(function()
      corbel.nav.path(table.unpack(call))
    end, text)
  end
  t:equal(corbel.nav.path(body, 1e6, -1e6), nil)
end

tests["an enemy chases over a pit, and aims when it has no path"] = function(t)
  t:start { tiles = STEPS }
  t.player:teleport(200, 96)
  local hound = t.room:spawn("hound", { x = 30, y = 96 })
  t:wait(200)
  t:equal({ hound.state, hound.x, hound.y }, { "chase", 200, 96 })
  hound.jump_speed = 0
  t.player:teleport(280, 48)
  t:wait(120)
  t:equal(hound.state, "stand")
  t:near(hound.aim_angle, math.atan(48 - t.player.h / 2 - 90, 80), 0.01)
end

return tests
