-- `corbel.camera`, as scripts/api/camera.lua declares it.
local native = require "native"
local problems = require "runtime.problems"
local rig = require "kit.director.rig"
local room_cameras = require "kit.director.room_cameras"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local zones = require "kit.director.zones"

local public = {}

---@return corbel.Rect
function public.view()
  local x, y, w, h = native.camera_shot()
  return { x = x - w / 2, y = y - h / 2, w = w, h = h }
end

---@return string? name
---@return number? weight
function public.live()
  local live = rig.live()
  return live and live.name, (select(5, native.camera_shot()))
end

---@param pixels_per_unit number
---@return number width
---@return number height
---@return number orthographic_size
function public.units(pixels_per_unit)
  local unit = schema.expect(pixels_per_unit, "positive", "the pixels to a unit")
  local _, _, w, h = native.camera_shot()
  return w / unit, h / unit, h / unit / 2
end

function public.cut()
  native.changing()
  rig.cut()
end

---@param name string
---@param camera corbel.Camera
function public.set(name, camera)
  native.changing()
  local room = rooms.current
  if room.cameras[schema.expect(name, "string", "the camera's name")] then
    error(("the room declares a camera '%s' already; give this one another name"):format(name))
  end
  schema.expect(camera, "table", "the camera")
  local place = problems.labelled(problems.CALLER, ("camera '%s'"):format(name))
  room_cameras.set(name, zones.check_camera(place, name, camera, room))
end

---@param name string
function public.remove(name)
  native.changing()
  room_cameras.set(schema.expect(name, "string", "the camera's name"), nil)
end

return public
