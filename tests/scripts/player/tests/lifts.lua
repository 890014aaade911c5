local drive = require "drive"

local tests = {}

-- His feet span 10 px, and the ledge ends at x = 256.
for x, carried in pairs { [252] = false, [256] = false, [257] = true } do
  for _, way in ipairs { "to_x", "to_y" } do
    tests[("at x = %d, a lift with %s carries him: %s"):format(x, way, carried)] = function(t)
      local player = drive.start(t, drive.LEDGE)
      player:teleport(x, 112)
      t.room:spawn("lift", { x = 280, y = 120, [way] = 30, wait = 0.2 })
      t:wait(50)
      t:equal(player.x ~= x, carried and way == "to_x")
    end
  end
end

for _, jumping in ipairs { false, true } do
  tests[("a lift goes to the next room and back; jumping: %s"):format(jumping)] = function(t)
    t:start("shaft", { corbel = "0.2" })
    for _ = 1, 2 do
      for _, id in ipairs { "attic", "shaft" } do
        local tick = 0
        while t.room.id ~= id do
          tick = tick + 1
          t:hold(jumping and tick % 20 < 10 and "jump" or "")
          t:ok(tick < 600, "he arrives in " .. id)
        end
        t:wait(45)
        local lifts = t.room:all("lift")
        t:equal({ #lifts, t.room.id, t.player.y }, { 1, id, lifts[1].y - 8 })
      end
    end
  end
end

return tests
