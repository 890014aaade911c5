-- One tick of the camera director: chooses the player's camera area, then updates the built-in
-- shots, the room's own cameras and the move between rooms. Cutscene cameras are updated in
-- scene_camera.lua.
local areas = require "kit.director.areas"
local passage = require "kit.director.passage"
local room_cameras = require "kit.director.room_cameras"
local rooms = require "runtime.rooms"
local settings = require "kit.director.settings"
local shots = require "kit.director.shots"
local targets = require "kit.director.targets"

local step = {}

---@param dt number seconds; 0 chooses the cameras without advancing their timers
function step.run(dt)
  local player = rooms.player()
  settings.follow_player(player)
  areas.update(player, targets.update(player))
  shots.update(player, dt)
  room_cameras.update(player)
  passage.update(player)
end

return step
