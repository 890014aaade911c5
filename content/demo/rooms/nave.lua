-- On the player's first visit, the camera runs up the hall on a rail to show him the way out.
local grades = require "grades"

local WAY_OUT = { { 240, 505 }, { 660, 505 }, { 784, 420 }, { 784, 135 } }

---@type corbel.Room
local room = {
  weather = "dust",
  effects = grades.nave,
  saved = { shown = false },
  cutscenes = {},
  triggers = {
    threshold = {
      x = 80,
      y = 400,
      w = 16,
      h = 192,
      enter = function(self)
        if not self.saved.shown then
          self:play("way_out")
        end
      end,
    },
  },
}

function room.cutscenes:way_out(scene)
  self.saved.shown = true
  scene:rail(WAY_OUT, 4)
  scene:wait(0.5)
  scene:fade("out", 0.3)
  scene:pan(self.player, 0)
  scene:fade("in", 0.3)
end

return room
