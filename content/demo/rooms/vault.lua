local grades = require "grades"

---@type corbel.Room
local room = { weather = "dust", effects = grades.vault, cutscenes = { gift = require "gift" } }

function room:enter()
  self.game.saved.found_vault = true
end

return room
