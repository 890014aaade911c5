local drive = require "drive"

local SURFACE = 80

local function start(t, tuning)
  local player = drive.start_new(t, nil, tuning)
  t.room:spawn("water", { x = 320, y = 160, w = 608, h = 160 - SURFACE })
  return player
end

local tests = {}

tests["he rises, and comes to rest with his head out"] = function(t)
  local player = start(t)
  drive.reach(t, "", "swim", 3)
  drive.reach(t, "", "tread", 200)
  t:wait(60)
  t:equal(drive.states(t, "right", 60), { tread = true })
  t:near(player.y, SURFACE + 16, 1)
  t:near(player.vx, 100, 1)
end

tests["he jumps out only from the surface, and dives to the bottom"] = function(t)
  local player = start(t)
  t:wait(3)
  t:equal(drive.states(t, "jump", 20), { swim = true })
  t:wait(120)
  t:near(drive.rise(t, "jump", 40), 35, 1)
  t:hold("down", 90)
  t:equal({ player.state, player.y }, { "swim", drive.FLOOR })
end

tests["a swing does not sink him"] = function(t)
  local player = start(t)
  t:wait(200)
  t:hold("attack", 25)
  t:equal(player.state, "attack")
  t:near(player.y, SURFACE + 16, 3)
end

tests["without the ability he walks along the bottom"] = function(t)
  start(t, { abilities = { swim = false } })
  t:equal(drive.states(t, "right", 20), { move = true })
end

tests["he falls when the water goes"] = function(t)
  start(t)
  t:wait(60)
  t.room:all("water")[1]:remove()
  drive.reach(t, "", "land")
end

return tests
