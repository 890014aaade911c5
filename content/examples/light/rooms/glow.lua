-- Things that show in the dark. The last light belongs to the next room.
local bricks = require "bricks"
local caption = require "caption"

---@type corbel.Room
local room = {
  position = { x = 2400, y = 0 },
  ambient = "#202240",
  tiles = [[
    ##############################
    ##############################
    ##############################
    .......##...........###......#
    .......##....................#
    ........#....................#
    .............................#
    .............................#
    .............................#
    .............................#
    ..........###...###..........#
    ....###...............###....#
    ..............................
    ..............................
    ..P...........................
    ##############################
    ##############################
  ]],
}

function room:enter()
  self:spawn("crystal", { x = 88, y = 176, label = "lit" })
  self:spawn("crystal", { x = 184, y = 160, label = "glow 0.4", look = { glow = 0.4 } })
  self:spawn("crystal", { x = 280, y = 160, label = "unlit", look = { unlit = true } })
  self:spawn("crystal", {
    x = 376,
    y = 176,
    label = "with a light",
    look = { unlit = true },
    light = { radius = 90, color = "#40b0ff", intensity = 0.7 },
  })
  self:every(0.05, function()
    self:particles {
      x = 240,
      y = 150,
      w = 440,
      h = 170,
      speed = { 3, 10 },
      life = { 2, 4 },
      size = { 1, 2 },
      color = "#d8ff70",
      glow = 1,
    }
  end)
end

function room:draw()
  bricks()
  caption(
    "6. Unlit and glowing",
    "Sprites and particles can show in the dark. The next room's light shows too."
  )
end

return room
