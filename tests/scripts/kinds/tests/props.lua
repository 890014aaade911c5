local tests = {}

local FLOOR = 240

local function spawn(t, kind, x, fields)
  fields = fields or {}
  fields.x, fields.y = x, fields.y or FLOOR
  return t.room:spawn(kind, fields)
end

local function highest(t, entity, actions, ticks)
  local top = entity.y
  for _ = 1, ticks do
    t:hold(actions)
    top = math.min(top, entity.y)
  end
  return FLOOR - top
end

for _, actions in ipairs { "", "jump", "down" } do
  tests[("a spring throws the player as high with '%s' held"):format(actions)] = function(t)
    t:hold(actions, 60)
    local count = 0
    t.room:listen("spring_bounced", function()
      count = count + 1
    end)
    spawn(t, "spring", t.player.x)
    t:near(highest(t, t.player, actions, 45), 101, 6)
    t:equal(count, 1)
  end
end

tests["a side spring throws a crate away from its wall, and leaves a pickup"] = function(t)
  local spring = spawn(t, "spring", 400, { direction = "left", speed = 200 })
  local crate, coin = spawn(t, "crate", 392), spawn(t, "pickup", 400)
  t:wait(90)
  t:equal({ spring.w, spring.h, coin.y, crate.vx }, { 8, 16, FLOOR, 0 })
  t:ok(crate.x < 340, "thrown")
  t:fails(function()
    spawn(t, "spring", 0, { direction = "lfet" })
  end, "did you mean 'left'")
end

tests["a crumble gives way under the player, and returns once it is clear"] = function(t)
  local block = spawn(t, "crumble", 200, { y = 220 })
  t:wait(60)
  t:equal(block.state, "whole")
  t.player:teleport(200, 204)
  t:wait(28)
  t:equal({ block.state, t.player.y }, { "shaking", 204 })
  t:wait(200)
  t:equal({ block.state, t.player.y }, { "gone", FLOOR })
  t:hold("right", 30)
  t:equal(block.state, "whole")
end

tests["a crumble gives way under a player who clings to it"] = function(t)
  local block = spawn(t, "crumble", 200, { y = 200, h = 96 })
  t.player:teleport(179, 170)
  t:hold("right grab", 10)
  t:equal({ t.player.state, block.state }, { "wall_grab", "shaking" })
end

tests["a crate is pushed at its speed with its pile, and stops with him"] = function(t)
  local crate, top = spawn(t, "crate", 60), spawn(t, "crate", 60, { y = FLOOR - 16 })
  t:hold("right", 30)
  local x = crate.x
  t:hold("right", 60)
  t:near(crate.x - x, 56, 2)
  x = crate.x
  t:wait(20)
  t:equal({ crate.x, top.x, top.y }, { x, x, FLOOR - 16 })
end

tests["a crate is stood on, stops at a wall and turns a patroller"] = function(t)
  local crate = spawn(t, "crate", 60)
  t.player:teleport(60, 200)
  t:wait(40)
  t:equal({ t.player.y, t.player.grounded, crate.x }, { FLOOR - 16, true, 60 })
  t.player:teleport(90, FLOOR)
  t:hold("left", 120)
  t:equal(crate.x, 24)
  spawn(t, "crate", 300)
  local beetle = spawn(t, "patroller", 270)
  t:wait(40)
  t:equal(beetle.facing, -1)
end

tests["a breakable blocks, cracks, breaks and stays broken"] = function(t)
  local wall = spawn(t, "breakable", 80, { once = true, loot = "crate" })
  t:hold("right", 60)
  t:equal(t.player.x, 67)
  t:hold("attack", 2)
  t:wait(40)
  t:equal(wall.state, "cracked")
  t:hold("attack", 2)
  t:wait(40)
  t:equal({ wall:alive(), #t.room:all("crate") }, { false, 1 })
  t.game:respawn()
  t:wait(2)
  t:equal(spawn(t, "breakable", 80, { once = true }):alive(), false)
end

tests["a crate floats at the same depth in one pool and across two"] = function(t)
  spawn(t, "water", 200, { h = 80 })
  spawn(t, "water", 296, { h = 80 })
  local inside, across = spawn(t, "crate", 190, { y = 100 }), spawn(t, "crate", 248)
  t:wait(300)
  t:near(inside.y, FLOOR - 80 + 10, 1)
  t:near(across.y, inside.y, 1)
end

tests["a current carries, and what has immerse is left to swim"] = function(t)
  local pool = spawn(t, "water", 300, { h = 80, current = 30 })
  local diver = spawn(t, "part", 280)
  function diver:immerse(water)
    self.water = water
  end
  t:wait(60)
  t:equal({ diver.water, diver.y }, { pool, FLOOR })
  t:near(diver.x, 310, 1)
end

tests["wind carries the player sideways only while it blows"] = function(t)
  local wind = spawn(t, "wind", 100, { w = 200, speed = 60 })
  local x = t.player.x
  t:wait(60)
  t:near(t.player.x - x, 60, 1)
  wind.blowing, x = false, t.player.x
  t:wait(30)
  t:equal(t.player.x, x)
end

tests["an updraught lifts him off the floor, and holds him at its top"] = function(t)
  spawn(t, "wind", t.player.x, { direction = "up", h = 100 })
  t:wait(180)
  for _ = 1, 60 do
    t:wait(1)
    t:near(t.player.y, FLOOR - 100, 12)
  end
end

return tests
