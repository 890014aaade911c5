---@type corbel.Room
local room = { caption = "The Sunken Shrine", weather = "spores", cutscenes = {} }

function room.cutscenes:gift(scene)
  scene:together(function()
    scene:zoom(2, 0.9)
  end, function()
    scene:pan(self.player, 0.9)
  end)
  scene:say("The swift's feather. Now you can dash, on the ground or in the air.")
  scene:say("The well to the west leads back up to the bridge.")
  scene:zoom(1, 0.5)
end

return room
