---@type corbel.Room
local room = { weather = "dust", cutscenes = {} }

function room:enter()
  self.game.saved.found_vault = true
end

function room.cutscenes.gift(_, scene)
  scene:wait(0.6)
  scene:say("The lark's feather. Now you can jump once more in mid-air.")
end

return room
