local duel = require "duel"
local yard = require "yard"

local tests = {}

local ROOM_MUSIC, BOSS_MUSIC = "kit:sounds/checkpoint.wav", "kit:sounds/roar.wav"

local function scene_plays(t)
  return function()
    return t.room:playing()
  end
end

local function begin_fight(t)
  t:hold_until("right", scene_plays(t))
  t:wait(1)
  t:hold("skip")
  t:wait(20)
  return t.room:get("boss")
end

local function respawn(t)
  local room = t.room
  t:wait_until(function()
    return t.room ~= room
  end, 6000)
  t:wait(30)
end

local function surroundings(t)
  local doors = t.room:get("west").state .. " " .. t.room:get("east").state
  return { doors, t:camera().live, corbel.audio.current_music() }
end

local function record_toggles(t)
  local toggles = {}
  t.game:listen("boss_fight_toggled", function(_, on)
    toggles[#toggles + 1] = on
  end)
  return toggles
end

tests["input alone beats his three phases and four telegraphed attacks"] = function(t)
  local toggles, boss = record_toggles(t), t.room:get("boss")
  local phases, warnings, state, since = {}, {}, nil, 0
  t:hold_until("right", scene_plays(t))
  while boss:alive() do
    if boss.state ~= state then
      if state == boss.state .. "_windup" then
        t:ok(corbel.tick() - since >= 28, "the warning lasts nearly half a second")
        warnings[boss.state] = true
      end
      phases[boss.phase], state, since = true, boss.state, corbel.tick()
    end
    t:hold(duel.actions(t.room, boss))
    t:ok(corbel.tick() < 6000 and t.player.hp > 0, "the fight is being won")
  end
  t:equal(phases, { true, true, true })
  t:equal(warnings, { slash = true, charge = true, leap = true, cast = true })
  t:wait(30)
  t:equal(surroundings(t), { "open open", "follow", ROOM_MUSIC })
  t:equal({ t.room.saved.boss_defeated, toggles }, { true, { true, false } })
end

tests["dying to him resets the doors, the camera, the music and the fight"] = function(t)
  local toggles = record_toggles(t)
  begin_fight(t):hurt { damage = 200 }
  t:equal(surroundings(t), { "closed closed", "boss", BOSS_MUSIC })
  t:wait_until(function()
    return t.player.hp == 0
  end, 6000)
  t:equal(t:camera().live, "death")
  respawn(t)
  t:equal(surroundings(t), { "open closed", "follow", ROOM_MUSIC })
  local boss = t.room:get("boss")
  t:equal({ boss.hp, boss.phase, boss.state, toggles }, { 540, 1, "dormant", { true, false } })
  t:equal(t.room.saved.boss_defeated, nil)
  t:hold_until("right", scene_plays(t))
  t:wait(60)
  t:equal(t:camera().live, "boss", "the second entrance is brief, with nothing to dismiss")
end

for _, first in ipairs { "boss", "player" } do
  tests[("a win stands when both die in one tick, the %s first"):format(first)] = function(t)
    local boss = begin_fight(t)
    t.room:after(0, function()
      for _, fighter in ipairs(first == "boss" and { boss, t.player } or { t.player, boss }) do
        fighter:hurt { damage = 1000 }
      end
    end)
    respawn(t)
    t:equal({ t.room.saved.boss_defeated, t.room:get("boss") }, { true })
    t:equal(surroundings(t), { "open open", "follow", ROOM_MUSIC })
  end
end

for attack, damage in pairs { slash = 15, charge = 15, leap = 15, cast = 15 } do
  tests[("his %s hurts one who stands still, after a warning"):format(attack)] = function(t)
    local boss = begin_fight(t)
    t.player:teleport(boss.x - (attack == "slash" and 45 or 120), 240)
    boss.rest_time = 99
    boss:set_state(attack .. "_windup")
    t:wait_until(function()
      return boss.state == attack
    end)
    t:equal(t.player.hp, 100)
    t:wait(120)
    t:equal(t.player.hp, 100 - damage)
  end
end

tests["a shockwave hurts, unless it is jumped"] = function(t)
  t.player:teleport(200, 240)
  for _, case in ipairs { { "jump", 100 }, { "", 90 } } do
    t.room:spawn("shockwave", { x = 150, y = 240 })
    t:hold(case[1], 60)
    t:equal(t.player.hp, case[2])
  end
end

tests["his spells end with him"] = function(t)
  local boss = begin_fight(t)
  boss:set_state("cast")
  t:equal(#t.room:all("orb"), 3)
  boss:hurt { damage = 1000 }
  t:equal(#t.room:all("orb"), 0)
end

tests["he cannot be hurt before the fight, and never locks the player out"] = function(t)
  local boss = t.room:get("boss")
  boss.wake_range = 1000
  t:wait(10)
  t:equal({ boss:hurt { damage = 10 }, boss.state }, { false, "dormant" })
  t:hold_until("right", scene_plays(t))
  t:wait(30)
  t:ok(t.player.x - 5 >= 48, "the player is inside")
  t:equal(t.room:get("west").state, "closed")
end

tests["removing him in mid-fight lets the player go"] = function(t)
  begin_fight(t):remove()
  t:wait(30)
  t:equal(surroundings(t), { "open open", "follow", ROOM_MUSIC })
end

tests["removing him during his entrance ends it"] = function(t)
  t:hold_until("right", scene_plays(t))
  t.room:get("boss"):remove()
  t:wait(60)
  t:equal(surroundings(t), { "open open", "follow", ROOM_MUSIC })
end

tests["a room may challenge him, and stage its own scenes"] = function(t)
  local room, log = yard.room(), {}
  room.cutscenes = {
    boss_entrance = function(_, _, boss, again)
      log[#log + 1] = { boss.title, again }
    end,
    boss_defeat = function(self, _, boss)
      log[#log + 1] = { boss.hp, self.saved.won }
    end,
  }
  t:start(room)
  local boss =
    t.room:spawn("boss", { x = 90, y = 96, wake_range = 0, title = "X", saved_as = "won" })
  t:wait(10)
  t:equal(boss.state, "dormant")
  boss:challenge()
  t:wait(3)
  boss:hurt { damage = 1000 }
  t:wait(3)
  t:equal({ log, boss:alive() }, { { { "X", false }, { 0, true } }, false })
end

tests["mistakes in his data are named as he is spawned"] = function(t)
  local mistakes = {
    ["did you mean 'leap_windup'?"] = { phases = { { attacks = { "leap_wndup" } } } },
    ["at least one phase"] = { phases = {} },
    ["each phase needs `attacks`"] = { phases = { { tempo = 2 } } },
    ["nowhere.ogg"] = { music = "nowhere.ogg" },
  }
  for message, fields in pairs(mistakes) do
    t:fails(function()
      t.room:spawn("boss", fields)
    end, message)
  end
end

tests["he beats a player who only attacks"] = function(t)
  local boss = begin_fight(t)
  while t.player.hp > 0 and boss.hp > 0 do
    local dx = boss.x - t.player.x
    local arrived = math.abs(dx) <= 44 and dx * t.player.facing >= 0
    t:hold(arrived and "attack" or dx < 0 and "left" or "right")
    t:wait(arrived and 1 or 0)
  end
  t:equal(t.player.hp, 0)
end

tests["he can be beaten by one who takes 0.3 s to notice each wind-up"] = function(t)
  local boss = begin_fight(t)
  local slow_to_see = setmetatable({}, {
    __index = function(_, key)
      local unnoticed = boss.state:find("_windup") and boss:state_time() < 0.3
      return key == "state" and unnoticed and "recover" or boss[key]
    end,
  })
  function slow_to_see.state_time()
    return boss:state_time()
  end
  while boss.hp > 0 and t.player.hp > 0 do
    t:hold(duel.actions(t.room, slow_to_see))
  end
  t:equal(boss.hp, 0)
end

tests["the fight with two bosses lasts until both are beaten"] = function(t)
  t.player.invulnerable = true
  local second = t.room:spawn("boss", { x = 490, y = 240, saved_as = "second" })
  local toggles, first = record_toggles(t), t.room:get("boss")
  t.player:teleport(400, 240)
  for _, boss in ipairs { first, second } do
    for _ = 1, 20 do
      t:hold("skip")
      t:wait(10)
    end
    t:equal({ toggles[#toggles], t.room:get("east").locked }, { true, true })
    boss:hurt { damage = 1000, unavoidable = true }
  end
  t:wait_until(function()
    return not second:alive()
  end, 2000)
  t:wait(60)
  t:equal({ toggles[#toggles], t.room:get("east").state }, { false, "open" })
end

tests["a boss leaves its loot"] = function(t)
  local boss = begin_fight(t)
  boss.loot = { "pickup", "pickup" }
  t.player:teleport(100, 240)
  boss:hurt { damage = 1000, unavoidable = true }
  t:wait(2)
  t:hold("skip")
  t:wait(10)
  t:equal({ boss:alive(), #t.room:all("pickup") }, { false, 2 })
end

return tests
