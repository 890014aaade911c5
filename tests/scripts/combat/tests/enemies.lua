local enemies = require "kit.enemies"
local yard = require "yard"

local framing = require("kit.director.shots").state

local tests = {}

tests["the patroller turns at walls and drops"] = function(t)
  local enemy = yard.with(t, "patroller", nil, { wall = 528, pit = 400 })
  local least, most = math.huge, 0
  for _ = 1, 400 do
    t:wait(1)
    least, most = math.min(least, enemy.x - 8), math.max(most, enemy.x + 8)
  end
  t:near(least, 448, 2)
  t:equal({ most, enemy.y, enemy.hp }, { 528, yard.FLOOR, 30 })
end

tests["the patroller hurts by touch, and a hit knocks it back"] = function(t)
  local enemy = yard.with(t, "patroller")
  yard.face(t, enemy, 12)
  t:wait(10)
  t:equal(t.player.hp, 90)
  local x = enemy.x
  enemy:hurt { damage = 10, from = t.player }
  t:equal(yard.next_state(t, enemy), "move")
  t:near(enemy.x, x - 18, 2)
end

tests["enemies cross slopes, and keep off spikes"] = function(t)
  t:start {
    tiles = [[
      #P#...................#
      ###...................#
      #......../###\........#
      #......./#####\.....^.#
      #######################
    ]],
  }
  for _, kind in ipairs { "patroller", "charger", "archer" } do
    local enemy = t.room:spawn(kind, { x = 80, y = 64 })
    t:wait_until(function()
      return enemy.facing < 0
    end)
    t:near(enemy.x + enemy.w / 2, 320, 2, kind)
    t:equal(enemy.state, "move")
    enemy:remove()
  end
end

tests["an enemy that falls out of the room is gone"] = function(t)
  local enemy = yard.with(t, "charger", { x = 424 }, { pit = 400 })
  t:wait(150)
  t:equal(enemy:alive(), false)
end

tests["the dummy recoils away from a hit, and breaks at 0 hp"] = function(t)
  local dummy = yard.with(t, "dummy")
  for _, side in ipairs { -1, 1 } do
    local x = dummy.x
    t.player:teleport(x + side * 30, yard.FLOOR)
    dummy:hurt { damage = 20, from = t.player }
    t:wait(30)
    t:near(dummy.x, x - side * 6, 1)
    t:equal(dummy.state, "idle")
  end
  dummy:hurt { damage = 20, from = t.player }
  t:wait(30)
  t:equal({ dummy.hp, dummy.state, (dummy:clip()) }, { 0, "dead", "base" })
  t:equal(corbel.physics.overlap(dummy:box(), "enemy"), {})
end

tests["an arrow flies level for 128 px, drops, sticks and fades"] = function(t)
  local arrow = yard.with(t, "arrow", { y = 80 })
  t:wait(40)
  t:near(arrow.x, 608, 1)
  t:equal(arrow.y, 80)
  t:equal(yard.next_state(t, arrow), "stuck")
  local x = arrow.x
  t:wait(60)
  t:equal({ arrow.x, arrow.y }, { x, yard.FLOOR })
  t:wait(31)
  t:equal(arrow:alive(), false)
end

tests["an arrow sticks in a wall, and is harmless there"] = function(t)
  local arrow = yard.with(t, "arrow", { y = 80 }, { wall = 528 })
  t:wait(30)
  t.player:teleport(523, yard.FLOOR)
  t:wait(10)
  t:equal({ arrow.x, arrow.y, t.player.hp }, { 524, 80, 100 })
end

tests["an arrow passes enemies and a crouching player, and hurts a standing one"] = function(t)
  local dummy = yard.with(t, "dummy", { x = 60 })
  for _, case in ipairs { { "down", 100 }, { "", 90 } } do
    local archer =
      t.room:spawn("archer", { x = 110, y = yard.FLOOR, facing = -1, state = "ranged" })
    t:hold(case[1], 20)
    archer:remove()
    t:hold(case[1], 40)
    t:equal({ t.player.hp, dummy.hp }, { case[2], 50 })
  end
end

tests["the camera frames an alerted enemy until it loses the player"] = function(t)
  local enemy = yard.with(t, "archer", { detect_time = 99 })
  local heard = {}
  t.room:listen("enemy_alerted", function(_, who, alerted)
    heard[#heard + 1] = { who, alerted }
  end)
  t:ok(framing.enemy == nil)
  yard.face(t, enemy, 80)
  t:wait(5)
  t:equal(framing.enemy, enemy)
  t.player:teleport(24, yard.FLOOR)
  t:wait(140)
  t:ok(framing.enemy == nil)
  t:equal(heard, { { enemy, true }, { enemy, false } })
end

tests["the framing passes to the next alerted enemy"] = function(t)
  local first = yard.with(t, "archer", { state = "detected" })
  local second = t.room:spawn("archer", { x = 300, y = yard.FLOOR, state = "detected" })
  first:remove()
  t:equal(framing.enemy, second)
end

tests["a hit from behind turns an enemy round"] = function(t)
  local enemy = yard.with(t, "charger")
  yard.face(t, enemy, -60)
  enemy:hurt { damage = 1, from = t.player }
  t:wait(2)
  t:equal({ enemy.facing, enemy.state }, { -1, "detected" })
end

tests["loot is left where an enemy dies"] = function(t)
  yard.with(t, "patroller", { loot = { "pickup", "pickup" } }):hurt { damage = 99, knockback = 0 }
  t:wait(20)
  local loot = t.room:all("pickup")
  t:equal({ #loot, loot[1].x, loot[2].x }, { 2, 476, 484 })
end

tests["a game's enemy mixes shared states with its own"] = function(t)
  local enemy = yard.with(t, "pouncer")
  t:equal(yard.next_state(t, enemy, 60), "crouch")
  t:equal({ yard.next_state(t, enemy) }, { "pounce", 30 })
  t:equal(yard.next_state(t, enemy), "move")
  t:equal(t.player.hp, 95)
end

tests["extending an enemy changes only what is named"] = function(t)
  local enemy = yard.with(t, "coward")
  t:equal({ enemy.hp, enemy.near, enemy.w }, { 5, 120, 10 })
  t:equal(yard.next_state(t, enemy, 100), "detected")
  t:equal(yard.next_state(t, enemy, 100), "dodge")
end

tests["a state of its own that has only transitions stands"] = function(t)
  local enemy = yard.with(t, "lurker")
  local x = enemy.x
  t:wait(30)
  t:equal({ enemy.state, enemy.x }, { "hang", x })
  enemy.woken = true
  t:equal(yard.next_state(t, enemy, 5), "move")
end

tests["mistakes in an enemy are named"] = function(t)
  local mistakes = {
    ["unknown condition 'nera'; did you mean 'near'?"] = { move = { { "nera", "move" } } },
    ["unknown shared state 'mvoe'; did you mean 'move'?"] = { mvoe = {} },
    ["unknown shared state 'mele'"] = { bite = { use = "mele" } },
    ["a transition must be { condition, state }"] = { move = { "near", "idle" } },
    ["did you mean 'enter'?"] = { move = { entre = print } },
  }
  for message, states in pairs(mistakes) do
    t:fails(function()
      enemies.kind { states = states }
    end, message)
  end
end

for _, kind in ipairs { "dummy", "patroller", "charger", "archer" } do
  tests[kind .. " dies when a script sets its hp to 0"] = function(t)
    local enemy = yard.with(t, kind)
    enemy.hp = 0
    t:wait(1)
    t:equal(enemy.state, "dead")
  end
end

tests["a boss whose hp a script sets to 0 is defeated, once"] = function(t)
  local boss, defeats = yard.with(t, "boss", { x = 150 }), 0
  t.room:listen("boss_defeated", function()
    defeats = defeats + 1
  end)
  t:wait(200)
  boss.hp = 0
  t:wait(600)
  t:equal({ defeats, t.room.saved.boss_defeated, t:camera().live }, { 1, true, "follow" })
end

for _, kind in ipairs { "charger", "archer" } do
  tests[("the %s's blow lands once wherever it finds him close"):format(kind)] = function(t)
    -- The pit behind the archer keeps it from dodging.
    t:start(
      yard.room { pit = 400 },
      { hit_stop = 0, player = { invulnerable_time = 0, hurt_time = 0 } }
    )
    local swings = 0
    for offset = -6, 34 do
      local enemy = t.room:spawn(kind, { x = 480, y = yard.FLOOR })
      t.player.hp = 100
      t.player:teleport(480 + offset, yard.FLOOR)
      t:wait(3)
      if enemy.state == "melee" then
        swings = swings + 1
        t:wait(20)
        t:equal(t.player.hp, 90, "at " .. offset)
      end
      enemy:remove()
      t:wait(30)
    end
    t:ok(swings >= 30)
  end
end

tests["a patroller with no room to walk neither flickers nor falls"] = function(t)
  t:start { tiles = ".............\n#.P..........\n####...#.....\n####...#....." }
  local patroller = t.room:spawn("patroller", { x = 120, y = 32 })
  local turns = 0
  for _ = 1, 180 do
    local facing = patroller.facing
    t:wait(1)
    turns = turns + (patroller.facing ~= facing and 1 or 0)
  end
  t:near(turns, 10, 1)
  t:near(patroller.x, 120, 2)
  t:equal(patroller.y, 32)
end

return tests
