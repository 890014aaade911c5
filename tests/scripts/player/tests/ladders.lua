local drive = require "drive"

-- A ladder at x = 168 through a hole as wide as it is, in a floor whose top is at y = 80.
local SHAFT = { { "#", 5, 5, 11 }, { "H", 10, 5, 1, 5 }, { "P", 8, 9 } }

local function climb(t, tuning)
  local player = drive.start(t, SHAFT, tuning)
  player:teleport(161, drive.FLOOR)
  drive.step(t, "up", "ladder")
  return player
end

local tests = {}

tests["he climbs through a hole, stands on top, and climbs back down"] = function(t)
  local player = climb(t)
  t:equal(drive.states(t, "up", 90), { ladder = true, idle = true })
  t:equal({ player.x, player.y, player.grounded }, { 168, 80, true })
  drive.step(t, "down", "ladder")
  t:equal(drive.states(t, "down", 90), { ladder = true, idle = true, crouch_idle = true })
  t:equal(player.y, drive.FLOOR)
end

tests["a fast climb stops on the top too"] = function(t)
  local player = climb(t, { ladder_speed = 170 })
  t:equal(drive.states(t, "up", 40), { ladder = true, idle = true })
  t:equal(player.y, 80)
end

tests["he rests on it"] = function(t)
  local player = climb(t)
  t:hold("up", 29)
  t:equal(drive.states(t, "", 60), { ladder = true })
  t:equal(player.y, drive.FLOOR - 32)
end

tests["he jumps, dashes or steps off it"] = function(t)
  local player = climb(t)
  for actions, state in pairs { jump = "jump", dash = "dash", left = "in_air" } do
    player:teleport(168, drive.FLOOR)
    t:hold("up", 20)
    t:equal(player.state, "ladder")
    drive.reach(t, actions, state, 12)
    drive.reach(t, "", "idle")
  end
end

tests["up catches it in the air, and he runs past it otherwise"] = function(t)
  local player = drive.start(t, SHAFT)
  t:equal(drive.states(t, "right", 30), { move = true })
  drive.drop_at(t, 168, 130)
  drive.step(t, "up", "ladder")
  t:equal(player.vy, -64)
end

return tests
