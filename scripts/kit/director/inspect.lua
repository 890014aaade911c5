-- What the overlay shows of the camera. It changes nothing, so it may be called while drawing.
local areas = require "kit.director.areas"
local game = require "runtime.game"
local native = require "native"
local rig = require "kit.director.rig"
local rooms = require "runtime.rooms"
local shots = require "kit.director.shots"

local inspect = {}

-- In pixels. It matches the tolerance with which engine/camera treats a camera as fixed.
local FIXED_TOLERANCE = 1 / 3

---@class kit.CameraReport
---@field name string
---@field priority integer
---@field area? string
---@field active boolean
---@field live boolean
---@field weight? number of the live one, during a blend
---@field view corbel.Rect

---The cameras in the brain, highest priority first.
---@return kit.CameraReport[]
function inspect.cameras()
  local reports = {}
  for index, camera in ipairs(rig.cameras()) do
    local x, y, w, h = native.camera_shot(camera.handle)
    local live = camera == rig.live()
    local standby = camera.name == "follow" and not camera.active
    reports[index] = {
      name = camera.name,
      priority = standby and shots.PRIORITY.standby or camera.priority,
      area = camera.area,
      active = camera.active,
      live = live,
      weight = live and select(5, native.camera_shot()) or nil,
      view = { x = x - w / 2, y = y - h / 2, w = w, h = h },
    }
  end
  table.sort(reports, function(a, b)
    return a.priority > b.priority
  end)
  return reports
end

---@class kit.AreaReport
---@field name string
---@field bounds corbel.Rect
---@field points? corbel.Point[] for a polygon
---@field current boolean
---@field fixed boolean
---@field scroll corbel.Point how far the view can move, at zoom 1

---@return kit.AreaReport[]
function inspect.areas()
  local reports = {}
  for index, area in ipairs(rooms.current.camera_layout.by_size) do
    local bounds, points = native.camera_outline(area.shape)
    local x, y = math.max(bounds.w - game.width, 0), math.max(bounds.h - game.height, 0)
    reports[index] = {
      name = area.name,
      bounds = bounds,
      points = points,
      current = area == areas.current(),
      fixed = x <= FIXED_TOLERANCE and y <= FIXED_TOLERANCE,
      scroll = { x = x, y = y },
    }
  end
  return reports
end

return inspect
