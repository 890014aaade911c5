-- The cutscene camera: it starts where the view is, and then only a scene moves it.
local clamp = require "kit.clamp"
local game = require "runtime.game"
local native = require "native"
local rig = require "kit.director.rig"
local rooms = require "runtime.rooms"
local shots = require "kit.director.shots"
local step = require "kit.director.step"
local zones = require "kit.director.zones"

local scene_camera = {}

---@class kit.SceneCamera
---@field take integer counts the scenes, so that each has a camera of its own
---@field bounds? corbel.Rect nil outside a scene
---@field crossing? boolean it began on the way in over an edge, so the view blends to it
---@field x number
---@field y number
---@field zoom number
local kept = corbel.keep("kit.director.scene_camera", { take = 0, x = 0, y = 0, zoom = 1 })

---Does nothing if a scene has the camera already.
function scene_camera.begin()
  if kept.bounds then
    return
  end
  if not rig.settled() then
    -- A room's first scene starts from the view that the room would have had.
    step.run(0)
    rig.tick(0)
    rig.cut()
  end
  local x, y, w, h = native.camera_shot()
  local room = rooms.current.bounds
  kept.take, kept.crossing = kept.take + 1, rig.crossing() or nil
  if kept.crossing then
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

function scene_camera.finish()
  kept.bounds = nil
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
    camera.blend, camera.exit = kept.crossing and "default" or "cutscene", "cutscene_exit"
  end
  native.camera_place(camera.handle, kept.x, kept.y)
  native.camera_frame(camera.handle, kept.zoom, 0, 0)
end

return scene_camera
