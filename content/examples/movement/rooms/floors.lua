local sign = require "sign"

---@type corbel.Room
local room = { position = { x = -2400, y = 0 }, map = "maps/floors.tmx" }

function room:enter()
  self:spawn("checkpoint", { x = 440, y = 240 })
  self:spawn("dummy", { x = 40, y = 240 })
end

function room.draw()
  sign(328, 130, "Ice", "Its tile has a friction of 0.1.")
  sign(120, 130, "Conveyors", "They carry whatever stands on them.")
end

return room
