local grades = require "grades"

local FLOOD_WEST, FLOOD_EAST = 1400, 1840

---@type corbel.Room
return {
  weather = "spores",
  effects = grades.caves,
  cameras = {
    -- It dips under the rock with the passage, and keeps the surface and its reflection in view.
    flood = {
      rail = { { 1400, 270 }, { 1540, 310 }, { 1680, 310 } },
      blend = "slow",
      when = function(self)
        return self.player.x > FLOOD_WEST and self.player.x < FLOOD_EAST
      end,
    },
  },
}
