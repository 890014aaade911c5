---@type corbel.Room
local room = { caption = "Pilgrims' Way", weather = "leaves" }

function room:enter()
  if not self.game.saved.begun then
    self.game.saved.begun = true
    self.player:set_checkpoint()
  end
end

return room
