-- Shows one thing on each tick.
local draw = corbel.draw

local room = {
  ambient = "#283050",
  tiles = [[
    ..........
    ..#....#..
    ..........
    ......=...
    P../#\....
    ##########
  ]],
}

local SCENES = {
  function() end,
  function(self)
    self:spawn("thing", { x = 50, y = 40, light = { color = "#ff6020", shadows = false } })
    self:spawn("thing", { x = 100, y = 40, light = { color = "#2080ff", shadows = false } })
  end,
  function(self)
    local light = { radius = 120, spread = 0.9, angle = 0.1, x = 8 }
    self:spawn("thing", { x = 150, y = 44, facing = -1, light = light })
  end,
  function(self)
    self:spawn("thing", { x = 80, y = 40, light = { bands = 4, flicker = 1, color = "#ffc080" } })
  end,
  function(self)
    self:spawn("thing", { x = 76, y = 40, light = { radius = 120, intensity = 1.5 } })
    self:spawn("thing", { x = 104, y = 44, body = { type = "solid" } })
    corbel.map.set("tiles", 2, 1, false)
    corbel.map.set("tiles", 3, 2, "#")
  end,
  function(self)
    self:spawn("thing", { x = 30, y = 40, look = { unlit = true } })
    self:spawn("thing", { x = 36, y = 44 })
    self:spawn("thing", { x = 76, y = 40, look = { glow = 0.5 } })
    self:spawn("thing", { x = 96, y = 30, look = { layer = "signs", alpha = 0.5 } })
    self:particles { x = 140, y = 40, w = 30, h = 30, count = 9, size = 3, life = 0.03, glow = 1 }
  end,
  function()
    corbel.camera.set("close", { x = 70, y = 50, zoom = 1.5, priority = 99, blend = "instant" })
  end,
}

function room:update()
  for _, thing in ipairs(self:all("thing")) do
    thing:remove()
  end
  SCENES[corbel.tick()](self)
end

function room:draw()
  if corbel.tick() == 7 then
    draw.light(84, 40, { radius = 50, color = "#ffe0a0" })
  end
  draw.layer("hud")
  draw.rect(2, 2, 8, 8, "#ff8040")
end

return room
