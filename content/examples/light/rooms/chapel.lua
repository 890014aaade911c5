-- The ambient colour, the lights and the unlit windows all come from the Tiled map.
local bricks = require "bricks"
local caption = require "caption"

---@type corbel.Room
local room = { position = { x = 2880, y = 0 }, map = "maps/chapel.tmx" }

function room:draw()
  bricks()
  caption("7. From a map", "Objects of class light, and an unlit layer. Press F3 and drag a light.")
end

return room
