-- Lights on entities, which add up where they overlap.
local bricks = require "bricks"
local caption = require "caption"

---@type corbel.Room
local room = {
  position = { x = 480, y = 0 },
  ambient = "#16162a",
  tiles = [[
    ##############################
    ##############################
    ##############################
    .........#..........#.........
    .........#..........#.........
    .........#..........#.........
    .........#..........#.........
    ..............................
    ..............................
    ..............................
    ..........#........#..........
    ....##....#........#....##....
    ..............##..............
    ..............................
    ..P...........................
    ##############################
    ##############################
  ]],
}

function room:enter()
  self:spawn("torch", { x = 96, y = 132 })
  self:spawn("torch", { x = 240, y = 140, color = "#30c070" })
  self:spawn("torch", { x = 384, y = 132, color = "#6068e0" })
end

function room:draw()
  bricks()
  caption(
    "2. Colour and flicker",
    "Each torch is an entity with a light. Lights add up where they meet."
  )
end

return room
