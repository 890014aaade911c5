-- Light at a zoom.
local bricks = require "bricks"
local caption = require "caption"

---@type corbel.Room
local room = {
  position = { x = 3360, y = 0 },
  ambient = "#301830",
  cameras = { close = { zoom = 1.6, priority = 20 } },
  tiles = [[
    ##############################
    ##############################
    ##############################
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ............#....#............
    ..............................
    .........#..........#.........
    ..............##..............
    ..............................
    ..P...........................
    ##############################
    ##############################
  ]],
}

function room:enter()
  self:spawn("torch", { x = 240, y = 164, light = { radius = 150, bands = 6 } })
end

function room:draw()
  bricks()
  caption(
    "8. At any zoom",
    "The ambient colour eased as you crossed. Light keeps to the art's pixels."
  )
end

return room
