---@type corbel.Room
local room = { weather = "dust", cutscenes = { gift = require "gift" } }

function room:enter()
  self.game.saved.found_vault = true
end

return room
