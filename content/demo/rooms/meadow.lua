local grades = require "grades"

---@type corbel.Room
local room = { weather = "leaves", effects = grades.wilds }

function room:enter()
  if not self.game:checkpoint() then
    self.game:set_checkpoint(self.player.x, self.player.y)
  end
end

return room
