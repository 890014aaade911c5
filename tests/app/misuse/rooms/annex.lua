-- Where the game starts, so that there is a stale room and a finished scene to misuse.
local driver = require "driver"

local room = { tiles = require "tiles", cutscenes = {} }

function room:enter()
  if corbel.tick() == 0 then
    self:play("leave")
  end
end

function room.cutscenes:leave(scene)
  driver.world.stale_room, driver.world.stale_scene = self, scene
  self:go("hall", { fade = 0 })
end

return room
