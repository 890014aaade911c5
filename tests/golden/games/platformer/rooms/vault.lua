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
    #.P..........................#
    ########################^^^^^#
    ##############################
  ]],
  saved = { visits = 0 },
  triggers = {
    stairs = { x = 16, y = 208, w = 32, h = 32, to = "shrine", at = "stairs", press = "up" },
  },
}

function room:enter()
  self.saved.visits = self.saved.visits + 1
  self:spawn("coin", { x = 80, y = 236 })
  self:spawn("coin", { x = 100, y = 236, name = "lucky" })
  self:spawn("coin", { x = 100, y = 60, name = "high" })
  self:spawn("pickup", { x = 130, y = 236, ability = "air_jump" })
  self:spawn("checkpoint", { x = 200, y = 240 })
  self:spawn("lift", { x = 300, y = 100, to_y = 60, one_way = false })
end

function room:update()
  if corbel.input.pressed("interact") then
    self.player.weapons = { "cleave", false }
    corbel.settings.set("volume", 0.5)
    corbel.settings.set("music_volume", 0.25)
    corbel.settings.set("sound_volume", 0.75)
    corbel.settings.set("shake", 0)
  end
end

-- Only `draw` may read the settings, so a screenshot holds them.
function room.draw()
  corbel.draw.layer("hud")
  for row, name in ipairs { "volume", "music_volume", "sound_volume", "shake", "fullscreen" } do
    corbel.draw.text(name .. " " .. tostring(corbel.settings.get(name)), 240, 10 + 12 * row)
  end
  corbel.draw.text(table.concat(corbel.input.controls("jump"), " "), 240, 10)
end

return room
