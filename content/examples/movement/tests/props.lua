-- Plays the stations of the props, from right to left.
local function go(t, actions, condition)
  t:hold_until(actions, function()
    t:ok(t.player.state ~= "dead", "the player lives")
    return condition(t.player)
  end)
end

local function to_x(t, actions, x)
  go(t, actions, function(player)
    return player.x <= x
  end)
end

local function leap_to(t, x)
  t:wait(1)
  t:hold("left jump", 2)
  while not t.player.grounded do
    local off = t.player.x + t.player.vx / 12 - x
    t:hold(off > 3 and "left jump" or off < -3 and "right jump" or "jump")
  end
end

local function to_room(t, id)
  go(t, "left", function()
    return t.room.id == id
  end)
end

return {
  ["a spring and three crumbling blocks cross the spikes"] = function(t)
    t:start("springs")
    to_x(t, "left", 345)
    t:wait(15)
    leap_to(t, 280)
    to_x(t, "left", 228)
    for _, x in ipairs { 188, 132, 76 } do
      leap_to(t, x)
      to_x(t, "left", x - 10)
    end
    to_room(t, "crates")
  end,

  ["a crate is a step, and the bricks break"] = function(t)
    t:start("crates")
    local crate = t.room:all("crate")[1]
    go(t, "left", function()
      return crate.x <= 300
    end)
    leap_to(t, 304)
    leap_to(t, 270)
    to_x(t, "left", 200)
    t:wait(20)
    to_x(t, "left", 195)
    leap_to(t, 140)
    to_x(t, "left", 110)
    for _ = 1, 2 do
      t:hold("attack", 2)
      t:wait(40)
    end
    to_room(t, "waters")
  end,

  ["the player dives, comes up, and climbs out of the pool"] = function(t)
    t:start("waters")
    t.player:teleport(360, 180)
    go(t, "down", function(player)
      return player.state == "swim" and player.y == 240
    end)
    go(t, "", function(player)
      return player.state == "tread"
    end)
    go(t, "right", function(player)
      return player.grounded and player.y == 192
    end)
  end,

  ["the updraught lifts the player over the wall"] = function(t)
    t:start("waters")
    t.player:teleport(170, 240)
    to_room(t, "sentries")
  end,
}
