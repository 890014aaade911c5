-- Tells the camera's brain which entity to keep in sight, and how far the view may move to do so.
local areas = require "kit.director.areas"
local native = require "native"
local rooms = require "runtime.rooms"
local settings = require "kit.director.settings"
local targets = require "kit.director.targets"

local guard = {}

-- The view looks ahead of a fall faster than FALLING px/s, for a floor up to SIGHT pixels below.
local FALLING, SIGHT = 240, 400
-- How much is shown below a floor that the player is about to land on, outside the current area.
local GROUND = 48
local FLOORS = { terrain = "floor" }

---The bottom of the room, or of the neighbouring room under the player.
---@param room runtime.Room
---@param x number
---@return number
local function bottom_of_world(room, x)
  local edge = room.bounds.y + room.bounds.h
  for index = 1, #room.neighbours do
    local box = room.neighbours[index].box
    if x >= box.x and x < box.x + box.w and box.y <= edge and box.y + box.h > edge then
      return box.y + box.h
    end
  end
  return edge
end

---How far down a view may be taken to show where the player will land.
---@param player corbel.Entity
---@return number
local function deepest(player)
  if player.vy < FALLING then
    return math.huge
  end
  local x, y = player.x, player.y
  local floor = corbel.physics.raycast(x, y - 1, x, y + SIGHT, FLOORS)
  if not floor then
    return math.huge
  end
  local in_area = native.camera_distance(areas.current().shape, x, floor.y - 1) == 0
  return in_area and floor.y or floor.y + GROUND
end

---@param player? corbel.Entity
function guard.update(player)
  if not player then
    return native.camera_player(nil)
  end
  local room, hop_height = rooms.current, settings.current.hop_height or 0
  local bottom = bottom_of_world(room, player.x)
  native.camera_player(targets.of(player), player, room.bounds, bottom, deepest(player), hop_height)
end

return guard
