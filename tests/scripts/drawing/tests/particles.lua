local stage = require "stage"

return {
  ["an entity's particles start from its feet and mirror with it"] = function(t)
    stage(t)
    local block = t.room:spawn("block", { x = 100, y = 100, facing = -1 })
    block:particles { x = 10, y = -20, speed = 60, direction = 0, end_color = "#fff" }
    t:wait(10)
    t:equal(t:pixel(80, 80), "#ffffff")
    t:wait(21)
    t:equal(t:pixel(59, 80), "#000000")
  end,

  ["a sprite plays its clip once"] = function(t)
    stage(t)
    t.room:particles { x = 100, y = 100, sprite = "art/blocks.json", clip = "swing" }
    for _, color in ipairs { "#0000ff", "#ffff00", "#000000" } do
      t:wait(5)
      t:equal(t:pixel(100, 99), color)
    end
  end,

  ["an after-image stays behind, and fades"] = function(t)
    stage(t)
    local block = t.room:spawn("block", { x = 100, y = 100 })
    t:wait(1)
    block:after_image { color = "#00f" }
    t:equal(t:pixel(100, 99), "#ff0000")
    block:teleport(200, 100)
    t:equal(t:pixel(100, 99), "#0000cc")
    t:wait(3)
    t:equal(t:pixel(100, 99), "#000066")
  end,

  ["bouncing ones come to rest on the ground"] = function(t)
    stage(t, { tiles = "P.....\n######" })
    t.room:particles {
      x = 70,
      y = 2,
      gravity = 600,
      bounce = 0,
      life = 9,
      size = 2,
      end_color = "#fff",
    }
    t:wait(60)
    local view = t:camera().view
    t:equal(t:pixel(70 - view.x, 15 - view.y), "#ffffff")
  end,

  ["they leave the game's random numbers alone"] = function(t)
    stage(t)
    math.randomseed(5)
    local expected = math.random()
    math.randomseed(5)
    t.room:particles { count = 50, speed = { 0, 100 } }
    t:equal(math.random(), expected)
  end,
}
