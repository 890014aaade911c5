local sign = require "sign"

local TILE, DEEPEST_ROW = 16, 14

---@type corbel.Room
local room = {
  position = { x = -2880, y = 0 },
  tiles = [[
    #.............................
    #.............................
    #.............................
    #.............................
    #.............................
    #.............................
    #.............................
    #.............................
    #.............................
    #.................##..........
    #.................##..........
    #####.............##..........
    #.......====......##..........
    #.................##..........
    #............/#...##........P.
    ##############################
    ##############################
  ]],
}

function room:enter()
  self:spawn("checkpoint", { x = 440, y = 240 })
  self:spawn("hound", { x = 40, y = 176 })
end

---Digs or builds the two cells in front of the player.
function room:update()
  local player = self.player
  if not player or not corbel.input.pressed("interact") then
    return
  end
  local column = math.floor((player.x + player.facing * (player.w / 2 + TILE - 1)) / TILE)
  local row = math.floor((player.y - 1) / TILE)
  if column < 1 or column > 28 or row < 1 or row > DEEPEST_ROW then
    return
  end
  local tile = not corbel.map.get("tiles", column, row) and "#"
  corbel.map.set("tiles", column, row, tile)
  corbel.map.set("tiles", column, row - 1, tile)
  self:particles {
    x = (column + 0.5) * TILE,
    y = row * TILE,
    count = 14,
    speed = { 30, 90 },
    life = 0.3,
    color = "#8b9bb4",
  }
end

function room.draw()
  sign(392, 90, "Tiles", "{interact} digs or builds in front of you.")
  sign(150, 70, "Chaser", "It comes as soon as there is a way. F3 shows its path.")
end

return room
