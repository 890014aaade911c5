-- Every transition of the charger and the archer.
local yard = require "yard"

local tests = {}

local NUMBERS = {
  charger = { hp = 50, w = 26, h = 14, near = 112, far = 128, close = 28 },
  archer = { hp = 40, w = 10, h = 24, near = 120, far = 136, close = 21 },
}

-- From a state, with the player at a distance: the next state, and after how many ticks.
local function rows(kind, n)
  local close, near, between, beyond = n.close - 2, n.near - 2, n.near + 6, n.far + 2
  local shared = {
    { "move", near, "detected", 1 },
    { "idle", near, "detected", 1 },
    { "detected", beyond, "look", 1 },
    { "look", near, "detected", 1 },
    { "look", between, "move", 135 },
    { "melee", near, "detected", 33 },
    { "melee", between, "look", 33 },
    { "stun", between, "look", 180 },
  }
  local own = {
    charger = {
      { "detected", close, "melee", 1 },
      { "detected", n.close + 2, "charge", 90 },
      { "detected", n.far - 2, "charge", 90 },
      { "charge", close, "melee", 1 },
      { "charge", near, "detected", 90 },
      { "charge", between, "look", 90 },
      { "stun", close, "melee", 180 },
      { "stun", near, "charge", 180 },
    },
    archer = {
      { "detected", close, "dodge", 1 },
      { "detected", n.close + 2, "ranged", 60 },
      { "detected", n.far - 2, "ranged", 60 },
      { "ranged", near, "detected", 33 },
      { "ranged", between, "look", 33 },
      { "dodge", close, "melee", 26 },
      { "dodge", n.far - 2, "ranged", 26 },
      { "dodge", beyond, "look", 26 },
      { "stun", close, "detected", 180 },
      { "stun", near, "detected", 180 },
    },
  }
  return table.move(shared, 1, #shared, #own[kind] + 1, own[kind])
end

local function hit(enemy)
  enemy:hurt { damage = 1, knockback = 0 }
end

local function add_transitions(kind, n)
  for _, row in ipairs(rows(kind, n)) do
    local from, distance, to, ticks = table.unpack(row)
    tests[("%s: %s, at %d px, leads to %s"):format(kind, from, distance, to)] = function(t)
      local enemy = yard.with(t, kind)
      t.player.invulnerable = true
      t:wait(2)
      enemy:set_state(from)
      local state, took = yard.next_state(t, enemy, distance)
      t:equal(state, to)
      t:near(took, ticks, from == "dodge" and 1 or 0, "ticks")
    end
  end
end

local function add_patrolling(kind, n)
  tests[kind .. ": starts in move, at 48 px/s, with its size and hit points"] = function(t)
    local enemy = yard.with(t, kind)
    t:equal({ enemy.state, enemy.hp, enemy.w, enemy.h }, { "move", n.hp, n.w, n.h })
    t:wait(60)
    t:near(enemy.x, 528, 1)
  end

  for name, layout in pairs { wall = { wall = 528 }, drop = { pit = 528 } } do
    tests[("%s: idles at a %s for 1 to 2 s, then turns"):format(kind, name)] = function(t)
      local enemy = yard.with(t, kind, nil, layout)
      local waits = {}
      for _ = 1, 6 do
        enemy:teleport(500, yard.FLOOR)
        enemy.facing = 1
        t:equal(yard.next_state(t, enemy), "idle")
        t:near(enemy.x + n.w / 2, 528, 2)
        local state, took = yard.next_state(t, enemy)
        t:equal({ state, enemy.facing, enemy.y }, { "move", -1, yard.FLOOR })
        t:near(took, 90, 30)
        waits[took] = true
      end
      t:ok(next(waits, (next(waits))), "the waits differ")
    end
  end

  tests[kind .. ": does not see beyond near, behind it or through a wall"] = function(t)
    local enemy = yard.with(t, kind, { speed = 0 }, { wall = 608 })
    for _, place in ipairs { { 400, n.near + 2 }, { 480, -40 }, { 560, 80 } } do
      enemy:teleport(place[1], yard.FLOOR)
      yard.face(t, enemy, place[2])
      t:wait(5)
      t:equal(enemy.state, "move")
    end
  end

  tests[kind .. ": look turns twice, 0.75 s apart"] = function(t)
    local enemy = yard.with(t, kind, { state = "look" })
    local turns, facing = {}, 1
    for tick = 1, 135 do
      t:wait(1)
      turns[#turns + 1], facing = enemy.facing ~= facing and tick or nil, enemy.facing
    end
    t:equal(turns, { 45, 90 })
  end
end

local function add_fighting(kind, n)
  tests[kind .. ": melee does 10 damage at 0.267 s"] = function(t)
    local enemy = yard.with(t, kind, { state = "melee" })
    yard.face(t, enemy, n.close - 1)
    t:wait(15)
    t:equal(t.player.hp, 100)
    t:wait(1)
    t:equal(t.player.hp, 90)
  end

  tests[kind .. ": three hits under 2 s apart stun it, and more do not end that"] = function(t)
    local enemy = yard.with(t, kind, { speed = 0 })
    for _ = 1, 2 do
      hit(enemy)
      t:wait(119)
      t:equal(enemy.state, "move")
    end
    hit(enemy)
    for _ = 1, 9 do
      t:equal(enemy.state, "stun")
      hit(enemy)
      t:wait(20)
    end
    t:equal(enemy.state, "look")
  end

  tests[kind .. ": a pause of 2 s restores its resistance to stun"] = function(t)
    local enemy = yard.with(t, kind, { speed = 0 })
    hit(enemy)
    hit(enemy)
    t:wait(120)
    hit(enemy)
    hit(enemy)
    t:equal(enemy.state, "move")
    hit(enemy)
    t:equal(enemy.state, "stun")
  end

  tests[kind .. ": is dead at 0 hp from any state, and then gone"] = function(t)
    local states = yard.with(t, kind).states
    for state in pairs(states) do
      local enemy = t.room:spawn(kind, { x = 300, y = yard.FLOOR, state = state })
      enemy:hurt { damage = n.hp }
      t:equal({ enemy.state, enemy.hp }, { "dead", 0 })
      t:wait(20)
      t:equal(enemy:alive(), false)
    end
  end
end

for kind, n in pairs(NUMBERS) do
  add_transitions(kind, n)
  add_patrolling(kind, n)
  add_fighting(kind, n)
end

tests["charger: detected, with a drop ahead, turns and moves"] = function(t)
  local enemy = yard.with(t, "charger", { x = 515 }, { pit = 528 })
  t:wait(1)
  enemy:set_state("detected")
  t:equal({ yard.next_state(t, enemy, 90) }, { "move", 1 })
  t:equal(enemy.facing, -1)
end

for name, layout in pairs { wall = { wall = 560 }, drop = { pit = 560 } } do
  tests["charger: charges at 96 px/s, and looks about at a " .. name] = function(t)
    local enemy = yard.with(t, "charger", { state = "charge" }, layout)
    t:wait(30)
    t:near(enemy.x, 528, 1)
    t:equal(yard.next_state(t, enemy), "look")
    t:wait(30)
    t:near(enemy.x + 13, 560, 2)
    t:equal(enemy.y, yard.FLOOR)
  end
end

tests["archer: dodges back at 240 px/s and 45 degrees"] = function(t)
  local enemy = yard.with(t, "archer", { state = "dodge" })
  t:near(enemy.vx, -169.7, 0.1)
  t:near(enemy.vy, -169.7, 0.1)
  t:equal(enemy.facing, 1)
end

tests["archer: dodges at most every 2 s, and else strikes"] = function(t)
  local enemy = yard.with(t, "archer", { state = "dodge", speed = 0 })
  t:wait(118)
  enemy.facing = 1
  enemy:set_state("detected")
  t:equal(yard.next_state(t, enemy, 15), "melee")
  enemy:set_state("detected")
  t:equal(yard.next_state(t, enemy, 15), "dodge")
end

tests["archer: never dodges off a cliff"] = function(t)
  yard.with(t, "dummy", { x = 100 }, { pit = 400 })
  t.player.invulnerable = true
  local dodges = 0
  for x = 454, 560, 3 do
    local enemy = t.room:spawn("archer", { x = x, y = yard.FLOOR, speed = 0 })
    t:wait(1)
    enemy:set_state("detected")
    dodges = dodges + (yard.next_state(t, enemy, 15) == "dodge" and 1 or 0)
    t:wait(30)
    t:equal({ enemy.y, enemy.x - 5 >= 448 }, { yard.FLOOR, true }, "from " .. x)
    enemy:remove()
  end
  t:ok(dodges > 5, "it dodges where there is room")
end

tests["archer: shoots one arrow at 0.267 s"] = function(t)
  yard.with(t, "archer", { state = "ranged" })
  t:wait(15)
  t:equal(#t.room:all("arrow"), 0)
  t:wait(1)
  t:equal(#t.room:all("arrow"), 1)
  t:wait(17)
  t:equal(#t.room:all("arrow"), 1)
end

tests["archer: dodges with its back to a wall"] = function(t)
  local enemy = yard.with(t, "archer", { x = 21, state = "detected" })
  t:equal(yard.next_state(t, enemy, 15), "dodge")
end

for floor, expected in pairs { ["####"] = "dodge", ["...."] = "melee" } do
  tests[("archer: a low wall behind, and past it %s, is a %s"):format(floor, expected)] = function(
    t
  )
    local open = "#..................#\n"
    t:start { tiles = open:rep(5) .. "#........#.......P.#\n#####" .. floor .. "###########" }
    local enemy = t.room:spawn("archer", { x = 190, y = yard.FLOOR, state = "detected" })
    t:equal(yard.next_state(t, enemy, 15), expected)
  end
end

return tests
