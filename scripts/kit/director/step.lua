-- The director's work in a tick: choose the area, then ask for each camera but the cutscene's.
local areas = require "kit.director.areas"
local passage = require "kit.director.passage"
local room_cameras = require "kit.director.room_cameras"
local rooms = require "runtime.rooms"
local settings = require "kit.director.settings"
local shots = require "kit.director.shots"
local targets = require "kit.director.targets"

local step = {}

---@param dt number
function step.direct(dt)
  local player = rooms.player()
  settings.follow_player(player)
  areas.update(player, targets.update(player))
  shots.update(player, dt)
  room_cameras.update(player)
  passage.update(player)
end

return step
