local grades = require "grades"

---@type corbel.Room
return {
  weather = "leaves",
  effects = grades.wilds,
  cameras = {
    -- The map places this camera. It pulls back to show both sides of the gap.
    vista = {
      zoom = 0.75,
      blend = "vista",
      when = function(self)
        return self.player.x > 200 and self.player.x < 696 and self.player.y < 300
      end,
    },
  },
}
