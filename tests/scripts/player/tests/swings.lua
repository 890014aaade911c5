-- Swings that move, aim, bounce and cancel.
local drive = require "drive"

local SABRE = { weapons = { "sabre" } }

local tests = {}

tests["the sabre keeps him running, and a jump cancels it after its blow"] = function(t)
  local player = drive.start_new(t, nil, SABRE)
  t:hold("right", 9)
  drive.step(t, "right attack", "attack")
  drive.step(t, "right jump", "attack")
  t:equal(player.vx, 160)
  drive.reach(t, "right jump", "jump", 3)
end

tests["an upward cut hits above him, but not ahead or through a ceiling"] = function(t)
  drive.start_new(t, { { "#", 20, 7 } }, SABRE)
  local function target(x, y)
    return t.room:spawn("dummy", { x = x, y = y, gravity = 0 })
  end
  local above, ahead = target(168, 125), target(200, 160)
  t:hold("up attack", 30)
  t:equal({ above.hp, ahead.hp }, { 42, 50 })
  local shielded = target(328, 112)
  t.player:teleport(328, 154)
  t.player.gravity = 0
  t:hold("up")
  t:hold("up attack", 30)
  t:equal(shielded.hp, 50)
end

for name, case in pairs {
  ["an enemy"] = { dummy = true, bounces = true, y = 120 },
  ["spikes"] = { blocks = { { "^", 19, 9, 3 } }, bounces = true, y = 134 },
  ["nothing on a bare floor"] = { bounces = false, y = 145 },
} do
  tests["a downward cut bounces off " .. name] = function(t)
    local player = drive.start_new(t, case.blocks, SABRE)
    if case.dummy then
      t.room:spawn("dummy", { x = 328, y = 160 })
    end
    drive.drop_at(t, 328, case.y)
    t:hold("down attack", 10)
    t:equal({ player.vy < -150, player.hp }, { case.bounces, 100 })
  end
end

return tests
