-- Bloom round whatever is bright.
local caption = require "caption"
local dusk = require "dusk"

local draw = corbel.draw

local LANTERNS = { "#ff4830", "#ffb830", "#30ff80", "#3898ff" }

---@param x number
---@return number
local function wire_y(x)
  return 172 + 22 * math.sin(x % 160 / 160 * math.pi)
end

---@type corbel.Room
local room = {
  position = { x = 5760, y = 0 },
  effects = { bloom = { strength = 3.5, threshold = 0.75, radius = 20 }, vignette = 0.5 },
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
  dusk()
  draw.layer("back")
  draw.blend("multiply")
  draw.rect(0, -8, 480, 288, "#7050c8")
  draw.blend("normal")
  draw.circle(330, 128, 24, "#c0c4d4")
  for x = 0, 479 do
    draw.rect(x, wire_y(x), 1, 1, "#120e22")
  end
  for index = 0, 11 do
    local x = 20 + index * 40
    draw.circle(x, wire_y(x) + 5, 5, LANTERNS[index % #LANTERNS + 1])
  end
  caption("13. Bloom", "Whatever is brighter than a threshold spreads a glow.")
end

return room
