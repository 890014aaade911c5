local Pilot = require "tests.support.pilot"
local fight = require "tests.support.keeper"

---Walks in, skips the entrance and returns the boss.
local function begin(t)
  t:start("belfry")
  t:hold_until("right", function()
    return t.room:playing()
  end)
  t:wait(2)
  t:hold("skip")
  t:wait(2)
  return t.room:get("keeper")
end

local tests = {}

for _, delay in ipairs { 0, 130, 410 } do
  tests[("he is beaten in one life after a start that is %d ticks late"):format(delay)] = function(
    t
  )
    local keeper, pilot = begin(t), Pilot.new(t)
    t:wait(delay)
    pilot:pursue("win", function(_, tick)
      return keeper.hp > 0 and fight(pilot, keeper, tick)
    end, 8000)
    t:equal({ t.game.saved.deaths, keeper.phase }, { 0, 3 })
    t:wait(2)
    t:hold("skip")
    t:wait(90)
    t:equal({ t.room:get("east").state, t.room:get("keeper") }, { "open" })
  end
end

for attack, damage in pairs { slash_windup = 20, toll_windup = 10 } do
  tests[("%s leads to a blow on a player who stands still"):format(attack)] = function(t)
    local keeper = begin(t)
    t.player:teleport(keeper.x - keeper.hammer_reach, keeper.y)
    keeper:set_state(attack)
    t:wait(45)
    t:equal(t.player.hp, 100, "during the warning")
    t:wait(45)
    t:equal(t.player.hp, 100 - damage)
  end
end

tests["the hammer is drawn where it strikes"] = function(t)
  local keeper = begin(t)
  keeper:set_state("slash_windup")
  t:wait_until(function()
    return keeper.state == "smash"
  end)
  local x, y = keeper:hammer_head()
  t:near(x, keeper.hammer_reach, 16)
  t:near(y, -17, 12)
end

return tests
