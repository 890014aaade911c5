local stage = require "stage"

return {
  ["the last room's entities and particles stay in view while the camera crosses"] = function(t)
    stage(t, "west")
    t.room:spawn("box", { x = 470, y = 100 })
    t.room:particles { x = 470, y = 50, life = 9, end_color = "#fff" }
    t.player:teleport(478, 256)
    t:hold_until("right", function()
      return t.room.id == "east"
    end)
    t:wait(5)
    local view = t:camera().view
    t:equal(t:pixel(-10 - view.x, 99 - view.y), "#123456")
    t:equal(t:pixel(-10 - view.x, 50 - view.y), "#ffffff")

    t:wait(120)
    t:hold_until("left", function()
      return t.room.id == "west"
    end)
    t:wait(120)
    t:equal(t:pixel(470, 99 - t:camera().view.y), "#000000")
  end,
}
