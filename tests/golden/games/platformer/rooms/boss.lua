local room = {
  tiles = [[
    ####################################
    ####............................####
    ####............................####
    ####............................####
    ####............................####
    ####............................####
    ####............................####
    ####............................####
    ####............................####
    ####............................####
    #..................................#
    #..................................#
    #P.................................#
    ####################################
  ]],
}

function room:enter()
  self.player.max_hp, self.player.hp = 900, 900
  self:spawn("door", { x = 56, y = 208, open = true })
  self:spawn("door", { x = 520, y = 208 })
  local boss = self:spawn("boss", { x = 400, y = 208, greeting = "No further." })
  -- The room wears the boss down, so that every phase comes whatever the player hits.
  self:every(4, function()
    if boss:alive() then
      boss:hurt { damage = 60 }
    end
  end)
end

return room
