-- Shadows from solids that move, and from tiles that a script changes.
local bricks = require "bricks"
local caption = require "caption"

---@type corbel.Room
local room = {
  position = { x = 1920, y = 0 },
  ambient = "#201e38",
  vars = { closed = 0 },
  tiles = [[
    ##############################
    ##############################
    ##############################
    ..............................
    ..............................
    ...................#######....
    ...................#.....#....
    ...................#.....#....
    .........................#....
    ...................#.....#....
    ...................#.....#....
    ...................###.###....
    ..............................
    ..............................
    ..P...........................
    ##############################
    ##############################
  ]],
}

-- The column and row of each shutter in the lamp's cell.
local SHUTTERS = { { 19, 8 }, { 22, 5 }, { 25, 8 }, { 22, 11 } }

function room:enter()
  self:spawn("torch", { x = 128, y = 136, light = { radius = 170, flicker = 0.2 } })
  for index = 1, 3 do
    self:spawn("block", { x = 128, y = 136, turn = index * 2 * math.pi / 3 })
  end
  self:spawn(
    "torch",
    { x = 360, y = 138, color = "#50a8d8", light = { radius = 190, flicker = 0.2 } }
  )
  self.vars.closed = 0
  self:every(1, function()
    self.vars.closed = self.vars.closed % #SHUTTERS + 1
    for index, cell in ipairs(SHUTTERS) do
      corbel.map.set("tiles", cell[1], cell[2], index == self.vars.closed and "#")
    end
  end)
end

function room:draw()
  bricks()
  caption("5. Moving shadows", "Solids cast shadows, and so do tiles set by corbel.map.set.")
end

return room
