local sign = require "sign"

---@type corbel.Room
local room = {
  position = { x = 5280, y = 0 },
  tiles = [[
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .P..........#........#.......#
    ########################^^^^^#
    ##############################
  ]],
}

function room:enter()
  self:spawn("checkpoint", { x = 48, y = 240 })
  self:spawn("dummy", { x = 128, y = 240 })
  self:spawn("patroller", { x = 272, y = 240 })
end

function room.draw()
  sign(100, 130, "Attack", "{attack} makes three different swings in turn.")
  sign(268, 110, "Getting hurt", "A hit throws you, and you are safe while you blink.")
  sign(404, 140, "Death", "You return to the last checkpoint.")
end

return room
