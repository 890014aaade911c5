local rig = require "kit.director.rig"
local rooms = require "runtime.rooms"

return {
  ["crossing an edge blends, with no step on the screen"] = function(t)
    t:start("hall")
    local function place()
      return t.player.x - t:camera().view.x
    end
    local before, blended = place(), 0
    for _ = 1, 120 do
      t:hold("right")
      t:near(place(), before, 25)
      t:equal(rig.crossing(), t:camera().blend ~= nil)
      before, blended = place(), blended + (t:camera().blend and 1 or 0)
    end
    t:equal({ t.room.id, blended }, { "annex", 29 })
  end,

  ["a respawn cuts, and ends the boss camera"] = function(t)
    t:start("hall")
    corbel.emit("boss_fight_toggled", true)
    t:wait(10)
    rooms.request { room = "hall", how = "respawn", x = 100, y = 16 }
    t:wait(1)
    t:equal({ t:camera().live, t:camera().x, t:camera().blend }, { "follow", 240 })
  end,
}
