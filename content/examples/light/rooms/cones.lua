-- Cones, turned by their entities on every tick.
local bricks = require "bricks"
local caption = require "caption"

---@type corbel.Room
local room = {
  position = { x = 960, y = 0 },
  ambient = "#202440",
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
    ..............................
    ...........#.........###......
    ......##.........#............
    ..............................
    ..............................
    ..P...........................
    ##############################
    ##############################
  ]],
}

function room:enter()
  self:spawn("hanging_lamp", { x = 140, y = 48 })
  self:spawn("hanging_lamp", { x = 340, y = 48, time = 2.4, length = 30, color = "#80c8ff" })
end

function room:draw()
  bricks()
  caption("3. Cones", "A spread makes a cone, and set_light turns it in play.")
end

return room
