local grades = require "grades"

local FLOOD_WEST, FLOOD_EAST = 1400, 1840
local FLOOD_TOP = 224 -- the rail cannot follow a climb any higher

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
        local x, y = self.player.x, self.player.y
        return x > FLOOD_WEST and x < FLOOD_EAST and y > FLOOD_TOP
      end,
    },
  },
}
