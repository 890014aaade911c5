local room = {
  tiles = ([[
    #..........................................................#
  ]]):rep(14) .. [[
    #...P......................................................#
    ############################################################
    ############################################################
  ]],
  cutscenes = {},
}

function room.cutscenes:talk(scene)
  scene:wait(0.3)
  scene:say(
    "The bell has not rung for a hundred years. Climb the tower, and mind the Keeper: he does not sleep.",
    { speaker = "Hermit" }
  )
  scene:pan(700, 100, 0.5)
end

function room:enter()
  self:play("talk")
end

return room
