-- An ambient colour, and one light that the player carries.
local bricks = require "bricks"
local caption = require "caption"

---@type corbel.Room
local room = {
  position = { x = 0, y = 0 },
  ambient = "#1e2240",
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

-- The lantern burns down near the exit, to leave the other stops to their own lights.
function room:update()
  local flame = math.max(0, math.min(1, (464 - self.player.x) / 96))
  self.player:set_light { radius = 56 + 174 * flame, intensity = 0.5 + 0.5 * flame }
end

function room:draw()
  bricks()
  caption("1. A lantern", "Walls and slopes cast shadows, and the faces that it reaches are lit.")
end

return room
