-- What `corbel.map` tells of the room's size, of where the rooms lie, and of positions on the HUD.
local game = require "runtime.game"
local native = require "native"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local save = require "runtime.save"
local schema = require "runtime.schema"
local world_map = require "kit.level.world_map"

local layout = {}

---@return runtime.Room
function layout.room()
  return rooms.current or error("there is no room yet")
end

---@return integer width, integer height, integer tile_width, integer tile_height
local function size()
  local room = layout.room()
  return room.bounds.w, room.bounds.h, room.tile_width, room.tile_size
end

---@return corbel.PlacedRoom[]
local function placed_rooms()
  local list = {}
  for index, site in ipairs(world_map.sites()) do
    local box, visited = world_map.box_of(site), save.visited[site.id] == true
    list[index] = { id = site.id, x = box.x, y = box.y, w = box.w, h = box.h, visited = visited }
  end
  table.sort(list, function(a, b)
    return a.id < b.id
  end)
  return list
end

---@param x number
---@param y number
---@return corbel.Rect
local function view_for(x, y)
  schema.expect(x, "number", "x")
  schema.expect(y, "number", "y")
  return corbel.camera.view()
end

---Turns a point about the view's centre by the camera's roll.
---@param view corbel.Rect
---@param x number
---@param y number
---@param direction integer 1 with the camera, or -1 against it
---@return number, number
local function turn(view, x, y, direction)
  local angle = select(6, native.camera_shot()) * direction
  if angle == 0 then
    return x, y
  end
  local centre_x, centre_y = view.x + view.w / 2, view.y + view.h / 2
  local dx, dy, cos, sin = x - centre_x, y - centre_y, math.cos(angle), math.sin(angle)
  return centre_x + dx * cos - dy * sin, centre_y + dx * sin + dy * cos
end

---@param x number
---@param y number
---@return number, number
local function to_hud(x, y)
  local view = view_for(x, y)
  x, y = turn(view, x, y, -1)
  return (x - view.x) * game.width / view.w, (y - view.y) * game.height / view.h
end

---@param x number
---@param y number
---@return number, number
local function from_hud(x, y)
  local view = view_for(x, y)
  return turn(view, view.x + x * view.w / game.width, view.y + y * view.h / game.height, 1)
end

public.add(
  "corbel.map",
  { size = size, rooms = placed_rooms, to_hud = to_hud, from_hud = from_hud }
)

return layout
