-- The cutscene camera: it starts where the view is, and then only a scene moves it. Until the scene
-- aims it elsewhere, it keeps the player in sight.
local clamp = require "kit.clamp"
local editions = require "runtime.editions"
local game = require "runtime.game"
local native = require "native"
local rig = require "kit.director.rig"
local roster = require "runtime.roster"
local rooms = require "runtime.rooms"
local shots = require "kit.director.shots"
local step = require "kit.director.step"
local zones = require "kit.director.zones"

local scene_camera = {}

-- A player outside this middle share of the view counts as being at its edge.
local MIDDLE = 0.8

---@class kit.SceneCamera
---@field take integer counts the scenes, so that each has a camera of its own
---@field bounds? corbel.Rect what the camera may show; nil outside a scene
---@field arriving? boolean it began while the view was on its way, so the view blends to it
---@field aimed? boolean the scene has aimed it away from the player
---@field ended? boolean the scene ended on this tick
---@field roll number
---@field x number
---@field y number
---@field zoom number
local kept =
  corbel.keep("kit.director.scene_camera", { take = 0, x = 0, y = 0, zoom = 1, roll = 0 })

---Whether a blend that is running should carry on to its end, and not stop dead for a scene.
---@param live kit.Camera
---@return boolean
local function lets_blend_finish(live)
  local x, y, w, h, weight = native.camera_shot()
  local player = rooms.player()
  if not weight or editions.rules.blends_ease_over then
    return weight ~= nil
  elseif not (player and live.guards_player) then
    return false
  end
  return math.abs(player.x - x) > MIDDLE * w / 2 or math.abs(player.y - y) > MIDDLE * h / 2
end

---Does nothing if a scene has the camera already.
function scene_camera.begin()
  kept.ended = nil
  if kept.bounds then
    return
  end
  if not rig.settled() then
    -- A room's first scene starts from the view that the room would have had.
    step.run(0)
    rig.tick(0)
    rig.cut()
  end
  local live = rig.live() --[[@as kit.Camera]]
  local finishes = lets_blend_finish(live)
  local x, y, w, h, _, roll = native.camera_shot(finishes and live.handle or nil)
  local room = rooms.current.bounds
  kept.take, kept.arriving = kept.take + 1, finishes or rig.crossing() or nil
  kept.aimed, kept.roll = not live.guards_player or nil, roll
  if rig.crossing() then
    -- Held where it is, the view would show the room that was left for the whole scene.
    kept.bounds = { x = room.x, y = room.y, w = room.w, h = room.h }
    return scene_camera.aim(scene_camera.reachable(x, y, game.width / w))
  end
  -- The view may reach past the room, as in a small one, and must not be pulled in.
  local left, top = math.min(room.x, x - w / 2), math.min(room.y, y - h / 2)
  local right, bottom = math.max(room.x + room.w, x + w / 2), math.max(room.y + room.h, y + h / 2)
  kept.bounds = { x = left, y = top, w = right - left, h = bottom - top }
  scene_camera.aim(x, y, game.width / w)
end

---Whether any script but the player's runs on every tick, and so may be waiting for a scene to end.
---@return boolean
local function is_watched()
  local room = rooms.current
  if game.def.update or room.def.update or next(room.triggers) then
    return true
  end
  return #roster.records > (rooms.player() and 1 or 0)
end

---A script that waits for the scene to end sees that on the next tick. The camera stays until then,
---so that the view goes straight to whichever camera that script asks for.
function scene_camera.finish()
  if kept.bounds and is_watched() then
    kept.ended = true
  else
    scene_camera.reset()
  end
end

function scene_camera.reset()
  kept.bounds, kept.ended = nil, nil
end

---@param aimed boolean whether the scene has turned the camera away from the player
function scene_camera.set_aimed(aimed)
  kept.aimed = aimed or nil
end

---@return number radians
function scene_camera.roll()
  return kept.roll
end

---@param radians number
function scene_camera.set_roll(radians)
  kept.roll = radians
end

---Where the scene has put the camera.
---@return number x
---@return number y
---@return number zoom
function scene_camera.shot()
  return kept.x, kept.y, kept.zoom
end

---@param wanted number
---@param start number
---@param size number
---@param view number
---@return number
local function confine(wanted, start, size, view)
  local slack = math.max(size - view, 0) / 2
  local middle = start + size / 2
  return clamp(wanted, middle - slack, middle + slack)
end

---The nearest shot that the room allows. A pan that aims there eases to its real end.
---@param x number
---@param y number
---@param zoom number
---@return number x
---@return number y
---@return number zoom
function scene_camera.reachable(x, y, zoom)
  local bounds = kept.bounds or rooms.current.bounds
  zoom = math.max(zoom, math.min(1, math.max(game.width / bounds.w, game.height / bounds.h)))
  local w, h = game.width / zoom, game.height / zoom
  return confine(x, bounds.x, bounds.w, w), confine(y, bounds.y, bounds.h, h), zoom
end

---@param x number the centre
---@param y number
---@param zoom number
function scene_camera.aim(x, y, zoom)
  kept.x, kept.y, kept.zoom = x, y, zoom
end

function scene_camera.update()
  if not kept.bounds then
    return
  end
  local key = tostring(kept.take)
  local camera = rig.keep("cutscene", key)
  if not camera then
    local area = zones.area_of(kept.bounds) --[[@as kit.Area]]
    camera = rig.add("cutscene", key, { priority = shots.PRIORITY.cutscene }, area)
    camera.blend, camera.exit = kept.arriving and "default" or "cutscene", "cutscene_exit"
  end
  native.camera_place(camera.handle, kept.x, kept.y)
  native.camera_frame(camera.handle, kept.zoom, 0, 0, kept.roll)
  rig.guard_player(camera, not kept.aimed)
  if kept.ended then
    scene_camera.reset()
  end
end

return scene_camera
