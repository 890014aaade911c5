-- Lights made in `draw`, which last for one frame.
local bricks = require "bricks"
local caption = require "caption"

local draw = corbel.draw

local LAMPS = {
  { x = 76, bands = 3, color = "#d88840" },
  { x = 240, bands = 5, color = "#d05890" },
  { x = 404, bands = 8, color = "#48b0c8" },
}

---@type corbel.Room
local room = {
  position = { x = 1440, y = 0 },
  ambient = "#201c38",
  tiles = [[
    ##############################
    ##############################
    ##############################
    .........#..........#.........
    .........#..........#.........
    .........#..........#.........
    .........#..........#.....#...
    .........#..........#.........
    ..............................
    ..............................
    .........#..........#.........
    ...##....#......#...#.........
    ..............................
    ..............................
    ..P...........................
    ##############################
    ##############################
  ]],
}

function room:draw()
  bricks()
  draw.layer("front")
  draw.unlit()
  for _, lamp in ipairs(LAMPS) do
    draw.light(lamp.x, 136, { radius = 104, color = lamp.color, bands = lamp.bands, flicker = 0.3 })
    draw.circle(lamp.x, 136, 4, "#fff8e8")
    draw.text(lamp.bands, lamp.x, 118, { align = "center", outline = "#201c38" })
  end
  caption("4. Bands", "Lights from draw, in flat steps that suit pixel art.")
end

return room
