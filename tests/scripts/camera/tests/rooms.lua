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

  ["a scene that begins during a crossing lets the view finish coming in"] = function(t)
    t:start("hall")
    t:hold_until("right", function()
      return t.room.id == "annex"
    end)
    t:wait(5)
    t.room.cutscenes = {
      talk = function(_, scene)
        scene:wait(2)
      end,
    }
    t.room:play("talk")
    local before = t:camera().x
    for _ = 1, 60 do
      t:wait(1)
      -- Two blends overlap here; a cut would be some 400 px.
      t:near(t:camera().x, before, 40)
      before = t:camera().x
    end
    t:equal({ t:camera().live, t:camera().view.x }, { "cutscene", 0 })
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
