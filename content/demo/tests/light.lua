local Pilot = require "tests.support.pilot"

local tests = {}

---@return integer red, integer green, integer blue
local function channels(t, x, y)
  local color = tonumber(t:pixel(x, y):sub(2), 16)
  return color >> 16, color >> 8 & 255, color & 255
end

tests["the lantern lights the cave around the player"] = function(t)
  t:start("cavern")
  t:wait(5)
  local view = t:camera().view
  local x, y = math.floor(t.player.x - view.x) + 24, math.floor(t.player.y - view.y) - 40
  local _, lit = channels(t, x, y)
  t.player:set_light(false)
  t:wait(1)
  local _, dark = channels(t, x, y)
  t:ok(lit > dark + 10, ("green falls from %d to %d"):format(lit, dark))
end

tests["the sky darkens on screen once the bell has rung"] = function(t)
  t:start("summit")
  local pilot, bell = Pilot.new(t), t.room:get("bell")
  pilot:run(15)
  pilot:pursue("ring the bell", function(_, tick)
    return bell.state == "still" and pilot:strike(bell, tick)
  end)
  local red, green, blue = channels(t, 80, 70)
  for second = 2, 8, 2 do
    local before = red + green + blue
    t:wait(120)
    red, green, blue = channels(t, 80, 70)
    t:ok(red + green + blue < before, ("it is darker after %d s"):format(second))
  end
  t:equal(t.room.id, "summit")
  t:ok(blue > red and red < 80, "it ends a dark blue")
end

return tests
