local drive = require "drive"

local ROOF = { { "#", 12, 8, 3, 1 } } -- leaves one tile free, from x = 192 to 240
local CLIFF = { { "#", 1, 5, 10, 1 } } -- its top is at y = 80, and it ends at x = 176

local INTO = {
  idle = "",
  move = "right",
  land = "",
  crouch_idle = "down",
  crouch_move = "down right",
}

local function enter(t, state, blocks)
  local player = drive.start(t, blocks)
  if state == "land" then
    t:hold("jump")
  end
  drive.reach(t, INTO[state], state)
  return player
end

local tests = {}

for from, actions in pairs(INTO) do
  for to, wanted in pairs(INTO) do
    if to ~= "land" and to ~= from then
      tests[from .. " leaves for " .. to] = function(t)
        enter(t, from)
        drive.reach(t, wanted, to, from == "land" and to == "idle" and 9 or 1)
      end
    end
  end
  for press, to in pairs { jump = "jump", dash = "dash", attack = "attack" } do
    tests[from .. " leaves for " .. to] = function(t)
      local player = enter(t, from)
      drive.step(t, actions .. " " .. press, to)
      t:equal(player.h, 26)
    end
  end
  tests[from .. " leaves for in_air with coyote time"] = function(t)
    enter(t, from):teleport(168, 80)
    drive.step(t, actions, "in_air")
    drive.step(t, "jump", "jump")
  end
  tests[from .. " leaves for wall_grab"] = function(t)
    enter(t, from, drive.WALL):teleport(drive.TOUCHING, drive.FLOOR)
    drive.step(t, actions .. " grab", "wall_grab")
  end
end

tests["the rules are tried in order: attack, jump, grab, dash"] = function(t)
  local player = drive.start(t, drive.WALL)
  for _, case in ipairs {
    { "attack jump grab dash", "attack" },
    { "jump grab dash", "jump" },
    { "grab dash", "wall_grab" },
  } do
    t:wait(60)
    player:teleport(drive.TOUCHING, drive.FLOOR)
    player.facing = 1
    drive.step(t, case[1], case[2])
  end
end

tests["he runs at full speed at once, and stops at once"] = function(t)
  local player = drive.start(t)
  t:hold("right")
  t:equal(player.vx, 160)
  t:hold("right", 59)
  t:wait(5)
  t:equal({ player.x, player.vx }, { 328, 0 })
  t:hold("left down", 60)
  t:equal({ player.x, player.facing, player.h }, { 248, -1, 13 })
end

tests["opposite directions cancel"] = function(t)
  drive.start(t)
  drive.step(t, "left right", "idle")
end

tests["under a low roof he neither stands nor jumps"] = function(t)
  local player = drive.start(t, ROOF)
  t:hold("down right", 35)
  t:equal(drive.states(t, "", 5), { crouch_idle = true })
  t:equal(drive.states(t, "jump", 15), { crouch_idle = true })
  t:equal(player.h, 13)
  drive.reach(t, "right", "move")
  t:equal(player.h, 26)
  t:ok(player.x >= 245)
end

tests["a dash under a low roof stays low"] = function(t)
  local player = drive.start(t, { { "#", 12, 8, 12, 1 } })
  t:hold("down right", 30)
  drive.step(t, "dash", "dash")
  drive.reach(t, "", "crouch_idle", 12)
  t:equal({ player.h, player.y }, { 13, drive.FLOOR })
end

tests["crawling off an edge he stands up in the air"] = function(t)
  local player = drive.start(t, CLIFF)
  player:teleport(170, 80)
  drive.reach(t, "down right", "in_air")
  t:equal(player.h, 26)
end

tests["he runs over a hill without leaving the ground"] = function(t)
  local player = drive.start(t, { { "/", 12, 9 }, { "#", 13, 9, 2 }, { "\\", 15, 9 } })
  t:equal(drive.states(t, "right grab", 60), { move = true })
  t:equal(player.x, 328)
end

tests["down and jump drops through a one-way, and jumps on solid ground"] = function(t)
  local player = drive.start(t, { { "=", 9, 6, 3 } })
  player:teleport(168, 96)
  t:hold("down", 2)
  drive.step(t, "down jump", "in_air")
  t:equal(drive.states(t, "", 2), { in_air = true })
  t:equal(drive.states(t, "jump", 2), { in_air = true })
  drive.reach(t, "", "land")
  t:equal(player.y, drive.FLOOR)
  drive.step(t, "down jump", "jump")
end

return tests
