-- Some ninety entities at a time: enough that sorting them would take qsort to the heap.
local room = {
  tiles = [[
    #..................#
    #..................#
    #..................#
    #....P.............#
    ####################
  ]],
  vars = { latest = {} },
}

function room:update()
  local tick = corbel.tick()
  self:spawn("mote", { x = 24 + tick % 270, y = 20 })
  self.vars.latest["mote " .. tick % 90] = { born = tick }
  if tick % 20 == 0 then
    self.vars.count = #corbel.physics.overlap { x = 0, y = 0, w = 320, h = 80 }
    for name in pairs(self.vars.latest) do
      self.vars.last_name = name
    end
  end
end

function room:draw()
  corbel.draw.text(self.vars.last_name or "", 20, 10)
end

return room
