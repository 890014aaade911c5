-- One pad for each shape of shake.
local caption = require "caption"
local director = require "kit.director"

---@type corbel.Room
local room = {
  position = { x = 6560, y = 0 },
  tiles = [[
    ##############################
    #............................#
    #............................#
    #............................#
    #............................#
    #............................#
    #............................#
    #............................#
    #............................#
    #............................#
    #............................#
    ..............................
    ..............................
    ..............................
    ..............................
    ..P...........................
    ##############################
  ]],
  triggers = {},
}

for index, shape in ipairs { "recoil", "bump", "explosion", "rumble", "noise" } do
  room.triggers[shape] = {
    x = 80 * index - 12,
    y = 250,
    w = 24,
    h = 6,
    enter = function()
      director.shake(shape)
    end,
  }
end

function room:draw()
  for shape, pad in pairs(room.triggers) do
    corbel.draw.rect(pad.x, pad.y, pad.w, pad.h, "#f5d250")
    corbel.draw.text(shape, pad.x + pad.w / 2, 200, { align = "center" })
  end
  caption("10. Shake", "Step on the pads. Shakes add up, and leave no trace.")
end

return room
