---@type corbel.Room
local room = { caption = "The Great Bell", weather = "leaves", music = false, cutscenes = {} }

room.events = {
  bell_rung = function(self)
    self:play("nightfall")
  end,
}

function room.cutscenes:nightfall(scene)
  scene:wait(3)
  self:go("ending", { fade = 2 })
  scene:wait(2)
end

return room
