local Pilot = require "tests.support.pilot"

local BRINK, FAR_SIDE = 23 * 16, 33 * 16
-- Ticks of search, for a gate that he starts beside.
local BRIEF = 3000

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

  ["the walled gate needs the sword, and stays open"] = function(t)
    t:start("orchard")
    t.player:teleport(82 * 16, 18 * 16)
    t:reaches("gatehouse", { ticks = 10 * BRIEF })
    t:cannot_reach("gatehouse", { without = "attack", ticks = BRIEF })
    Pilot.new(t):demolish("gate")
    t.room:go("orchard", { fade = 0 })
    t:wait(3)
    t:equal(t.room:get("gate"), nil)
  end,

  ["the first crumbling stones drop him unhurt"] = function(t)
    t:start("orchard")
    t.player:teleport(46 * 16, 10 * 16)
    t:wait_until(function()
      return t.player.y == 16 * 16
    end)
    t:equal(t.player.hp, t.player.max_hp)
  end,

  ["only a bounce crosses the cavern's spikes unhurt"] = function(t)
    t:start("cavern")
    t.room:all("dummy")[1]:remove()
    t.player:teleport(67 * 16, 19 * 16)
    t.player.hp = 1 -- a touch of the spikes kills him, and he respawns with more
    local function across()
      return t.player.hp == 1 and t.player.grounded and t.player.x > 80 * 16
    end
    t:cannot_reach(across, { without = "attack", ticks = BRIEF })
    local pilot = Pilot.new(t)
    pilot:run(68)
    pilot:pogo(81, 20)
    t:ok(across())
  end,

  ["the air pocket is behind a wall under the water"] = function(t)
    t:start("cavern")
    t.player:teleport(103 * 16, 25 * 16)
    local function inside()
      return t.player.y < 22 * 16 and math.abs(t.player.x - 103 * 16) < 4 * 16
    end
    t:cannot_reach(inside, { without = "attack", ticks = BRIEF })
    Pilot.new(t):pursue("cut a way up", function(_, tick)
      return not inside() and (tick % 2 == 0 and "up attack" or "up")
    end, 200)
  end,

  ["the flood's camera keeps him in view as he climbs out of it"] = function(t)
    t:start("cavern")
    t.player:teleport(109 * 16 + 5, 18 * 16)
    t:hold("left grab", 70)
    t:equal(t:camera().live, "flood")
    for _ = 1, 170 do
      t:hold("left grab up")
      t:ok(t.player.y - t.player.h >= corbel.camera.view().y, "his head is in view")
    end
    t:ok(t.player.y < 12 * 16, "he is at the top")
  end,

  ["no outdoor wall leads out over the top of its room"] = function(t)
    local WALLS = {
      { "meadow", 2, "left" },
      { "orchard", 84, "right" },
      { "bridge", 2, "left" },
      { "bridge", 53, "right" },
      { "roofs", 2, "left" },
      { "roofs", 77, "right" },
      { "summit", 1, "left" },
    }
    t:start("meadow")
    t.player:set_ability("dash", true)
    t.player:set_ability("air_jump", true)
    for _, wall in ipairs(WALLS) do
      local room, column, side = table.unpack(wall)
      t.room:go(room, { x = column * 16 + 8, y = 64, fade = 0 })
      local highest = math.huge
      for tick = 1, 150 do
        local leap = tick < 80 and ""
          or tick % 40 == 0 and " dash"
          or tick % 20 > 5 and " jump"
          or ""
        t:hold(side .. " grab up" .. leap)
        highest = math.min(highest, t.player.y - t.player.h)
      end
      t:equal({ t.room.id, highest }, { room, 0 }, "the room, and the top of his head")
    end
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
