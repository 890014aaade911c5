-- Heat over lava, and a shock ring every two seconds.
local bricks = require "bricks"
local caption = require "caption"

local draw = corbel.draw

local LAVA = { x = 80, y = 232, w = 128, h = 8 }

---@type corbel.Room
local room = {
  position = { x = 6720, y = 0 },
  ambient = "#483048",
  effects = { bloom = { threshold = 0.9, radius = 20 }, vignette = 0.5 },
  tiles = [[
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..P...........................
    ##############################
    ##############################
  ]],
}

function room:draw()
  bricks()
  -- Straight lines show the distortion best.
  for x = 24, 456, 16 do
    draw.rect(x, 0, 2, 240, "#2a1c30")
  end
  draw.layer("front")
  draw.unlit()
  draw.rect(LAVA, "#e85820")
  for x = LAVA.x, LAVA.x + LAVA.w - 4, 4 do
    draw.rect(x, LAVA.y, 4, 4 + 2 * math.sin(x / 7 + corbel.tick() / 12), "#ffd860")
  end
  draw.light(144, 228, { radius = 170, color = "#ff5810", intensity = 1.2, shadows = false })
  draw.heat({ x = LAVA.x, y = 112, w = LAVA.w, h = LAVA.y - 112 }, { strength = 2 })

  local age = corbel.tick() % 120 / 120
  draw.circle(350, 130, 3 + 5 * (1 - age), "#d8f8ff")
  draw.light(350, 130, { radius = 150, color = "#2890ff", intensity = 1.3 - 0.6 * age })
  draw.shock(350, 130, 170 * age, { strength = 10 * (1 - age), thickness = 26 })
  caption("15. Heat and a shock", "Distortions move whole pixels, so the art stays crisp.")
end

return room
