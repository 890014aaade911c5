-- One tick of the camera director: chooses the player's camera area, then updates the built-in
-- shots, the room's own cameras and the move between rooms. Cutscene cameras are updated in
-- scene_camera.lua.
local areas = require "kit.director.areas"
local guard = require "kit.director.guard"
local hops = require "kit.director.hops"
local passage = require "kit.director.passage"
local rig = require "kit.director.rig"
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
  guard.update(player)
  if hops.waiting(player, dt) and not shots.state.dead then
    rig.keep_live()
  else
    shots.update(player, dt)
    room_cameras.update(player)
  end
  passage.update(player)
end

return step
