local Pilot = require "tests.support.pilot"

local tests = {}

for _, case in ipairs { { "shrine", "dash", "right" }, { "vault", "air_jump", "left" } } do
  local room, ability, way = table.unpack(case)
  for how, first in pairs { watched = "", skipped = "skip" } do
    tests[("the %s's scene, %s, stops at its card and then ends"):format(room, how)] = function(t)
      t:start(room)
      local pilot = Pilot.new(t)
      pilot:pursue("take the feather", function(player, tick)
        return not player:has_ability(ability) and pilot:advance(way, tick)
      end)
      t:wait(5)
      t:hold(first)
      t:wait(2)
      local blessing = t.room:all("blessing")[1]
      t:equal(blessing.state, how == "skipped" and "explaining" or "circling")
      t:wait(300)
      t:equal({ blessing.state, t.player.grounded }, { "explaining", false })
      local x, y = t.player.x, t.player.y
      pilot:tap("jump")
      t:wait(60)
      t:equal({ t.player.x, t.player.grounded, t.player.state }, { x, true, "idle" })
      t:ok(t.player.y > y + 30, "he was lifted")
      t:equal({ #t.room:all("blessing"), t.room:playing() }, { 0 })
    end
  end
end

return tests
