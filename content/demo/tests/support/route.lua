-- The way through the demo, as legs that each end on entering the next room.
local fight_keeper = require "tests.support.keeper"

local route = {}

local function leg(room, play)
  route[#route + 1] = { room = room, play = play }
end

leg("title", function(pilot)
  pilot.t:wait(30)
  pilot:tap("jump") -- Play
  pilot:tap("jump") -- the first slot
  pilot:pursue("start", function()
    return pilot.t.room.id == "title" and ""
  end)
end)

leg("meadow", function(pilot)
  pilot:run(27)
  pilot:jump(33)
  pilot:run(61)
  pilot:crawl(68)
  pilot:run(87)
  pilot:jump(93)
  pilot:enter("orchard", "right")
end)

leg("orchard", function(pilot)
  pilot:run(26)
  pilot:jump(31)
  pilot:run(32)
  pilot:jump(36)
  pilot:spring(42, 10)
  pilot:run(83)
  pilot:demolish("gate")
  pilot:enter("gatehouse", "right")
end)

leg("gatehouse", function(pilot)
  pilot:pursue("meet the Porter", function()
    return not pilot.t.room:playing() and "right"
  end)
  pilot:watch() -- which takes the first answer, the bread
  pilot:enter("bridge", "right")
end)

leg("bridge", function(pilot)
  pilot:run(22)
  pilot:jump(27)
end)

leg("cavern", function(pilot)
  pilot:run(39)
  pilot:swat()
  pilot:run(46)
  pilot:await("ferry", 48, 20)
  pilot:jump(48)
  pilot:await("ferry", 57, 20)
  pilot:jump(60)
  pilot:run(68)
  local hp = pilot.t.player.hp
  pilot:pogo(81, 20)
  pilot.t:equal(pilot.t.player.hp, hp, "his health after the spikes")
  pilot:run(88)
  pilot:swim({ 95, 25 }, { 110, 25 }, { 113, 21 })
  pilot:jump(115)
  pilot:enter("shrine", "right")
end)

leg("shrine", function(pilot)
  pilot:pursue("take the feather", function(player, tick)
    return not player:has_ability("dash") and pilot:advance("right", tick)
  end)
  pilot:watch()
  pilot:enter("cavern", "left")
end)

leg("cavern", function(pilot)
  pilot:run(114)
  pilot:swim({ 110, 25 }, { 95, 25 }, { 89, 21 })
  pilot:jump(87)
  pilot:run(80)
  pilot:jump(67, "dash")
  pilot:run(59)
  pilot:await("ferry", 57, 20)
  pilot:jump(56)
  pilot:jump(45, "dash")
  pilot:enter("well", "left")
end)

leg("well", function(pilot)
  pilot:run(15)
  pilot:jump(15)
  pilot:scale("left", 12)
  pilot:scale("right", 6)
  pilot:run(15)
  pilot:hop_up("gatehouse", 14)
end)

leg("gatehouse", function(pilot)
  pilot:enter("bridge", "right")
end)

leg("bridge", function(pilot)
  pilot:run(22)
  pilot:jump(35, "dash")
  pilot:enter("cloister", "right")
end)

leg("cloister", function(pilot)
  pilot:run(49)
  pilot:jump(59, "dash")
  pilot:run(87)
  pilot:jump(93)
  pilot:enter("nave", "right")
end)

leg("nave", function(pilot)
  pilot:pursue("reach the hall", function()
    return not pilot.t.room:playing() and "right"
  end)
  pilot:watch()
  pilot:run(55)
  pilot:ride_up(55, 24)
  pilot:climb_ladder(38, 16)
  pilot:run(48)
  pilot:spring(56, 8)
  pilot:enter("roofs", "right")
end)

leg("roofs", function(pilot)
  pilot:run(14)
  pilot:jump(24, "dash")
  pilot:run(26)
  pilot:jump(30)
  pilot:jump(35)
  pilot:jump(40)
  pilot:jump(45)
  pilot:run(57)
  pilot:swat()
  pilot:run(58)
  pilot:jump(68, "dash")
  pilot:enter("tower", "right")
end)

leg("tower", function(pilot)
  pilot:run(12)
  pilot:jump(13)
  pilot:jump(17)
  pilot:jump(22)
  pilot:jump(16)
  pilot:jump(11)
  pilot:climb_ladder(6, 40)
  pilot:run(8)
  pilot:enter("vault", "left")
end)

leg("vault", function(pilot)
  pilot:pursue("take the feather", function(player, tick)
    return not player:has_ability("air_jump") and pilot:advance("left", tick)
  end)
  pilot:watch()
  pilot:enter("tower", "right")
end)

leg("tower", function(pilot)
  pilot:run(10)
  pilot:swat()
  pilot:run(10)
  pilot:jump(21, "dash")
  pilot:spring(20, 32)
  pilot:jump(17)
  pilot:run(15)
  pilot:jump(10)
  pilot:run(5)
  pilot:kick_off(16, 10)
  pilot:run(14)
  pilot:jump(18)
  pilot:jump(22)
  pilot:enter("belfry", "right")
end)

leg("belfry", function(pilot)
  local t = pilot.t
  pilot:pursue("beat the Keeper", function(_, tick)
    local boss = t.room:get("keeper")
    if t.room:playing() then
      return tick % 20 == 0 and "interact" or ""
    elseif t.room.id == "tower" or boss and boss.state == "dormant" then
      return "right" -- on the way in, or back in after a defeat
    end
    return boss and fight_keeper(pilot, boss, tick)
  end, 20000)
  pilot:enter("summit", "right")
end)

leg("summit", function(pilot)
  pilot:run(15)
  pilot:pursue("ring the bell", function(_, tick)
    local bell = pilot.t.room:get("bell")
    return bell.state == "still" and pilot:strike(bell, tick)
  end)
  pilot:pursue("see night fall", function()
    return pilot.t.room.id ~= "ending" and ""
  end)
end)

return route
