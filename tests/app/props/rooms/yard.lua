local room = {
  tiles = [[
    ####################
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #.......P..........#
    ####################
  ]],
}

function room:enter()
  self:spawn("crate", { x = 160, y = 112, name = "crate" })
  self:spawn("hand", { x = 100, y = 60 })
  self:spawn("spring", { x = 100, y = 112 })
  self:spawn("crumble", { x = 70, y = 70 })
  self:spawn("breakable", { x = 40, y = 112 })
  self:spawn("water", { x = 230, y = 112 })
  self:spawn("wind", { x = 130, y = 70 })
  self:spawn("flyer", { x = 200, y = 40 })
  self:spawn("turret", { x = 280, y = 40 })
end

return room
