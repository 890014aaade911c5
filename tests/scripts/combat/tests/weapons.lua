local yard = require "yard"

local tests = {}

local function target(t, x, settings, layout)
  local crate = yard.with(t, "crate", { x = x, hp = 1000, h = 26 }, layout, settings)
  t:wait(2)
  return crate
end

local function swing(t, crate, action)
  local hp = crate.hp
  t.player:teleport(24, yard.FLOOR)
  t:hold(action or "attack")
  t:wait(59)
  return hp - crate.hp
end

tests["three swings cycle, for 10, 15 and 20, each landing once"] = function(t)
  local crate = target(t, 54)
  for _, damage in ipairs { 10, 15, 20, 10 } do
    t:equal(swing(t, crate), damage)
  end
end

tests["a swing hits at 0.133 s, lasts 0.467 s, lunges and locks the facing"] = function(t)
  local crate = target(t, 54)
  t:hold("attack")
  t:hold("left", 7)
  t:equal(crate.hp, 1000)
  t:hold("left")
  t:equal(crate.hp, 990)
  t:hold("left", 19)
  t:equal({ t.player.state, t.player.facing }, { "attack", 1 })
  t:near(t.player.x, 30, 1)
  t:wait(1)
  t:equal(t.player.state, "idle")
end

tests["the sword reaches 33 px, meets all in its circle, and nothing behind him"] = function(t)
  local settings = { hit_stop = 0, weapons = { sword = { { lunge = 0 } } } }
  local crates = { target(t, 100 + 32 + 8, settings) }
  for index, x in ipairs { 120, 100 + 34 + 8, 90 } do
    crates[index + 1] = t.room:spawn("crate", { x = x, y = yard.FLOOR, h = 26, hp = 1000 })
  end
  t.player:teleport(100, yard.FLOOR)
  t:hold("attack", 30)
  t:equal({ crates[1].hp, crates[2].hp, crates[3].hp, crates[4].hp }, { 990, 990, 1000, 1000 })
end

tests["it does not strike through a wall"] = function(t)
  local crate = target(t, 72, nil, { wall = 48 })
  t:hold("right", 20)
  t:hold("attack", 30)
  t:equal(crate.hp, 1000)
end

tests["a press in a swing's last 0.2 s is kept, and an earlier one is not"] = function(t)
  local crate = target(t, 54)
  for _, case in ipairs { { 10, 990 }, { 20, 955 } } do
    t.player:teleport(24, yard.FLOOR)
    t:hold("attack")
    t:wait(case[1])
    t:hold("attack")
    t:wait(80)
    t:equal(crate.hp, case[2])
  end
end

tests["a lunge stops at an edge"] = function(t)
  target(t, 300, nil, { pit = 48 })
  for _ = 1, 8 do
    t:hold("attack")
    t:wait(30)
  end
  t:equal({ t.player.y, t.player.grounded }, { yard.FLOOR, true })
end

tests["a whole combo keeps a charger in reach, and stuns it"] = function(t)
  local charger = yard.with(t, "charger", { x = 60, speed = 0, turns_when_hit = false }, nil, {})
  for _ = 1, 48 do
    t:hold("attack")
    t:wait(1)
  end
  t:equal({ charger.hp, charger.state }, { 5, "stun" })
end

tests["the second slot has its own weapon, and either may be empty"] = function(t)
  local crate = target(t, 54)
  t:equal({ swing(t, crate), swing(t, crate, "attack2"), swing(t, crate) }, { 10, 25, 10 })
  t.player.weapons = { false, "sword" }
  t:equal({ swing(t, crate), swing(t, crate, "attack2") }, { 0, 15 })
end

tests["a game's weapon may shoot, and may start again after a pause"] = function(t)
  local bow = { { projectile = "arrow", damage = 7 }, { projectile = "arrow", damage = 9 } }
  bow.reset_time = 1
  local crate = target(t, 120, { hit_stop = 0, weapons = { bow = bow } })
  t.player.weapons = { "bow" }
  t:equal({ swing(t, crate), swing(t, crate), swing(t, crate) }, { 7, 9, 7 })
  t:wait(60)
  t:equal({ swing(t, crate), t.player.hp }, { 7, 100 })
end

tests["the sword cuts an arrow out of the air"] = function(t)
  local arrow = yard.with(t, "arrow", { x = 84, y = 82, facing = -1 })
  t:hold("attack", 30)
  t:equal({ arrow:alive(), t.player.hp }, { false, 100 })
end

for message, settings in pairs {
  ["unknown swing key 'damge'; did you mean 'damage'?"] = { weapons = { axe = { { damge = 1 } } } },
  ["must be a list of swings"] = { weapons = { axe = { damage = 1 } } },
  ["hit_at must be less than time"] = { weapons = { axe = { { time = 0.1 } } } },
  ["unknown weapon 'swrod'; did you mean 'sword'?"] = { player = { weapons = { "swrod" } } },
} do
  tests["reported: " .. message] = function(t)
    t:fails(function()
      t:start(yard.room(), settings)
    end, message)
  end
end

return tests
