-- The room deals the blows, to reach the enemies' states that the other rooms do not.
local room = {
  tiles = [[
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
    #............................#
    #............................#
    #............................#
    #............................#
    #.....P......................#
    ######################^^^#####
    ##############################
  ]],
}

function room:enter()
  self:spawn("archer", { x = 122, y = 240, facing = -1, speed = 0 })
  self:spawn("archer", { x = 86, y = 240, speed = 0, dodge_speed = 120 })
  self:spawn("charger", { x = 260, y = 240, facing = -1 })
  self:spawn("dummy", { x = 40, y = 240 })
  self:spawn("patroller", { x = 300, y = 240, loot = "pickup" })
  self:spawn("patroller", { x = 376, y = 100 })
  self:spawn("patroller", { x = 440, y = 240, speed = 0 })
  self:spawn("lift", { x = 440, y = 180, to_y = 60, one_way = false })
  self:spawn("lift", {
    x = 200,
    y = 60,
    loop = true,
    points = { { x = 200, y = 60 }, { x = 230, y = 75 }, { x = 190, y = 90 } },
  })
  self:spawn("crate", { x = 200, y = 40 })
  self:every(0.7, function()
    for _, kind in ipairs { "archer", "charger", "dummy", "patroller" } do
      for _, enemy in ipairs(self:all(kind)) do
        enemy:hurt { damage = 8, knockback = 40, direction = -1 }
      end
    end
  end)
end

return room
