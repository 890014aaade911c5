-- An ambient colour, and one light that the player carries.
local bricks = require "bricks"
local caption = require "caption"

---@type corbel.Room
local room = {
  position = { x = 0, y = 0 },
  ambient = "#1c1e36",
  tiles = [[
    ##############################
    ##############################
    ##############################
    ####......##.......####.....##
    ##........##........##......##
    #.........##........##......##
    #..........#..................
    #..........#..................
    #.............................
    #.....##.......#........#.....
    #..............#..............
    #..........#.......##.....##..
    #.............................
    #.............................
    #.P........./####\............
    ##############################
    ##############################
  ]],
}

function room:enter()
  self.player:set_light { radius = 210, intensity = 1.5 }
end

function room:exit()
  self.player:set_light { radius = 56, intensity = 0.7 }
end

function room:draw()
  bricks()
  caption("1. A lantern", "Walls and slopes cast shadows, and the faces that it reaches are lit.")
end

return room
