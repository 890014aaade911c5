local Pilot = require "tests.support.pilot"

local BRINK, FAR_SIDE = 23 * 16, 33 * 16

---Runs off the bridge, jumping some ticks after passing the brink, and tells how it ended.
local function attempt(t, delay, dash)
  t.player:teleport(BRINK - 60, 256)
  t:wait(20)
  t:hold_until("right", function()
    return t.player.x >= BRINK - 12
  end)
  t:hold("right", delay)
  t:hold("right jump", 20)
  t:hold(dash and "right jump dash" or "right jump")
  t:hold_until("right jump grab up", function()
    return t.player.grounded or t.player.y > 330
  end)
  return t.player.y == 256 and t.player.x > FAR_SIDE - 8 and "crossed" or "fell"
end

return {
  ["no jump crosses the bridge, however late"] = function(t)
    t:start("bridge")
    for delay = 0, 16 do
      t:equal(attempt(t, delay, true), "fell", "after " .. delay .. " ticks")
    end
  end,

  ["a jump and a dash cross it, however early"] = function(t)
    t:start("bridge")
    t.player:set_ability("dash", true)
    for delay = 0, 10 do
      t:equal(attempt(t, delay, true), "crossed", "after " .. delay .. " ticks")
    end
  end,

  ["a search crosses the bridge with the dash, and not without"] = function(t)
    t:start("bridge")
    t.player:teleport(BRINK - 60, 256)
    local function across()
      return t.player.grounded and t.player.x > FAR_SIDE - 8 and t.player.y <= 256
    end
    t:reaches(across, { with = "dash" })
    t:cannot_reach(across, { ticks = 10000 })
  end,

  ["the ending counts every coin in the world"] = function(t)
    local coins, visited = 0, {}
    for _, leg in ipairs(require "tests.support.route") do
      if not visited[leg.room] then
        visited[leg.room] = true
        t.room:go(leg.room, { fade = 0 })
        t:wait(3)
        coins = coins + #t.room:objects("coin")
      end
    end
    t:equal(coins, require("rooms.ending").all_coins)
  end,

  ["the pause menu stops the world, and resumes it"] = function(t)
    t:start("meadow")
    local pilot, x = Pilot.new(t), t.player.x
    pilot:tap("pause")
    t:hold("right", 20)
    t:equal(t.player.x, x)
    pilot:tap("jump")
    t:hold("right", 20)
    t:ok(t.player.x > x)
    t:ok(t.player.grounded, "choosing Resume is not a jump")
  end,

  ["a new game begins with a checkpoint"] = function(t)
    local pilot = Pilot.new(t)
    t:wait()
    pilot:tap("jump")
    pilot:tap("jump")
    t:wait(60)
    t:equal(t.game:checkpoint().room, "meadow")
  end,

  ["the title continues from the last checkpoint"] = function(t)
    t:start("orchard")
    local pilot = Pilot.new(t)
    pilot:run(9)
    t.room:go("title")
    t:wait(60)
    pilot:tap("jump")
    pilot:tap("jump")
    t:wait(60)
    t:equal({ t.room.id, t.player.x }, { "orchard", 7 * 16 + 8 })
  end,
}
