-- Describes what the overlay shows on a frame. engine/script/overlay_scene.h explains each field.
local entities = require "runtime.entities"
local game = require "runtime.game"
local light_handles = require "dev.light_handles"
local native = require "native"
local rooms = require "runtime.rooms"
local tables = require "runtime.tables"
local zone_edits = require "dev.zone_edits"
local zone_outline = require "dev.zone_outline"

local overlay = {}

local GREEN, CYAN, YELLOW, GREY = "#50e070", "#40e0f0", "#ffe040", "#909098"
local BODY, WARNING, RAIL = "#ff80d0", "#ff7050", "#b090ff"
local LEAST_TRIGGER = { w = 3, h = 3 }
local BODY_LIMIT = 300

---@class dev.Mark
---@field shape? "rect"|"path"|"arrow" a rectangle by default
---@field color string
---@field rect? table
---@field points? corbel.Point[]
---@field label? string
---@field label_inside? boolean

---@class dev.Handle
---@field list "areas"|"triggers"|"cameras"
---@field name string
---@field corner? integer
---@field color string
---@field rect table
---@field other_corners? corbel.Rect
---@field least_size { w: number, h: number }
---@field movable? boolean

---@class dev.OverlayScene
---@field room string
---@field bounds corbel.Rect
---@field tile_size number
---@field status string
---@field marks dev.Mark[]
---@field handles dev.Handle[]

---@param rect table
---@return corbel.Point
local function middle(rect)
  return { x = rect.x + rect.w / 2, y = rect.y + rect.h / 2 }
end

---@param list string
---@param name string
---@return string
local function title(list, name)
  return tostring(name) .. (zone_edits.is_edited(list, name) and "*" or "")
end

---The view as it would sit in an area, as near to where it is now as the area allows.
---@param bounds corbel.Rect
---@return corbel.Rect
local function view_in(bounds)
  local view, centre = { w = game.width, h = game.height }, middle(corbel.camera.view())
  for axis, side in pairs { x = "w", y = "h" } do
    local slack = bounds[side] - view[side]
    local offset = math.max(0, math.min(slack, centre[axis] - view[side] / 2 - bounds[axis]))
    view[axis] = bounds[axis] + (slack > 0 and offset or slack / 2)
  end
  return view
end

---@param corners corbel.Point[]
---@param left_out integer
---@return corbel.Rect
local function bounds_without(corners, left_out)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  for index, corner in ipairs(corners) do
    if index ~= left_out then
      left, right = math.min(left, corner.x), math.max(right, corner.x)
      top, bottom = math.min(top, corner.y), math.max(bottom, corner.y)
    end
  end
  return { x = left, y = top, w = right - left, h = bottom - top }
end

---A polygon's handles are on the corners that its file lists; the camera drops and reorders some.
---@param scene dev.OverlayScene
---@param area kit.AreaReport
local function add_area_handles(scene, area)
  ---@type dev.Handle
  local whole = {
    list = "areas",
    name = area.name,
    color = GREEN,
    rect = area.bounds,
    least_size = { w = game.width, h = game.height },
  }
  local corners = zone_outline.corners_of(rooms.current.areas[area.name], "areas")
  if not corners[1] then
    table.insert(scene.handles, whole)
  end
  for index, corner in ipairs(corners) do
    local own = { corner = index, rect = corner, other_corners = bounds_without(corners, index) }
    table.insert(scene.handles, tables.merge(whole, own))
  end
end

---The corner of a polygon's bounds may lie outside it, so the label goes to its leftmost corner.
---@param area kit.AreaReport
---@return corbel.Rect
local function polygon_label_rect(area)
  local corners, bounds = { table.unpack(area.points) }, area.bounds
  table.sort(corners, function(a, b)
    return a.x < b.x or a.x == b.x and a.y < b.y
  end)
  return { x = bounds.x, y = corners[1].y, w = bounds.w, h = bounds.y + bounds.h - corners[1].y }
end

---@param scene dev.OverlayScene
---@param area kit.AreaReport
local function add_area(scene, area)
  local range = area.fixed and "fixed" or ("scrolls %g x %g"):format(area.scroll.x, area.scroll.y)
  local label = ("%s: %s"):format(title("areas", area.name), range)
  ---@type dev.Mark
  local mark = { rect = area.bounds, color = GREEN, label = label, label_inside = true }
  table.insert(scene.marks, mark)
  add_area_handles(scene, area)
  local view_color = area.fixed and YELLOW or CYAN
  if not area.points then
    table.insert(scene.marks, { rect = view_in(area.bounds), color = view_color })
    return
  end
  mark.shape, mark.rect = "path", polygon_label_rect(area)
  mark.points = { table.unpack(area.points) }
  table.insert(mark.points, area.points[1])
  if area.current then
    table.insert(scene.marks, { rect = corbel.camera.view(), color = view_color })
  end
end

---@param scene dev.OverlayScene
---@param name string
---@param areas table<string, corbel.Rect>
local function add_trigger(scene, name, areas)
  local room = rooms.current
  local zone, armed = room.triggers[name], room.armed[room.armed_numbers[name]]
  local color = zone.once and armed and armed.spent and GREY or YELLOW
  local useful = zone.area or zone.offset or zone.offset_x or zone.offset_y or zone.to
  local label = title("triggers", name)
  if not (useful or zone.enter or zone.stay or zone.exit) then
    color, label = WARNING, label .. ": no area or handler"
  end
  table.insert(scene.marks, { rect = zone, color = color, label = label })
  if areas[zone.area] then
    local points = { middle(zone), middle(areas[zone.area]) }
    table.insert(scene.marks, { shape = "arrow", points = points, color = CYAN })
  end
  table.insert(scene.handles, {
    list = "triggers",
    name = name,
    color = color,
    rect = zone,
    least_size = LEAST_TRIGGER,
    movable = true,
  })
end

---@param scene dev.OverlayScene
---@param name string
---@param points corbel.Point[]
local function add_rail(scene, name, points)
  local start = { x = points[1].x, y = points[1].y, w = 0, h = 0 }
  local label = title("cameras", name) .. ": rail"
  table.insert(
    scene.marks,
    { shape = "path", points = points, rect = start, color = RAIL, label = label }
  )
  for index, point in ipairs(points) do
    table.insert(scene.handles, {
      list = "cameras",
      name = name,
      corner = index,
      color = RAIL,
      rect = point,
      other_corners = bounds_without(points, index),
      least_size = { w = 0, h = 0 },
    })
  end
end

---If there are too many bodies to draw, only those in view are added.
---@param scene dev.OverlayScene
local function add_bodies(scene)
  local shown = entities.all()
  if #shown > BODY_LIMIT then
    shown = corbel.physics.overlap(corbel.camera.view())
  end
  for index = 1, math.min(#shown, BODY_LIMIT) do
    local entity = shown[index]
    local label = entity.state and tostring(entity.state)
    local box = native.entity_box(entity)
    table.insert(scene.marks, { rect = box, color = BODY, label = label })
  end
end

---@param cameras kit.CameraReport[]
---@return string
local function camera_status(cameras)
  local lines = {}
  for index, camera in ipairs(cameras) do
    local weight = camera.weight and (" %d%%"):format(math.floor(camera.weight * 100 + 0.5)) or ""
    local area = camera.area and " in " .. tostring(camera.area) or ""
    local live = camera.live and ": live" .. weight or ""
    lines[index] = ("%g  %s%s%s"):format(camera.priority, camera.name, area, live)
  end
  return table.concat(lines, "\n")
end

---@return dev.OverlayScene
function overlay.describe()
  local room, inspect = rooms.current, require "kit.director.inspect"
  local scene = {
    room = room.id,
    bounds = room.bounds,
    tile_size = room.tile_size,
    status = ("%s, tick %d\n%s"):format(room.id, corbel.tick(), camera_status(inspect.cameras())),
    marks = {},
    handles = {},
  }
  local areas = {}
  for _, area in ipairs(inspect.areas()) do
    areas[area.name] = area.bounds
    add_area(scene, area)
  end
  for name in pairs(room.triggers) do
    add_trigger(scene, name, areas)
  end
  for name, zone in pairs(room.lights) do
    light_handles.add(scene, name, title("lights", name), zone)
  end
  for _, camera in ipairs(room.camera_layout.cameras) do
    if camera.rail then
      add_rail(scene, camera.name, camera.rail)
    end
  end
  add_bodies(scene)
  return scene
end

return overlay
