-- Checks the points of a rail, for a camera or a scene.
local native = require "native"
local schema = require "runtime.schema"

local rails = {}

local MOST_POINTS = native.camera_limits().rail_points
local FARTHEST = 2 ^ 24

---@param value any
---@return boolean
local function is_coordinate(value)
  return type(value) == "number" and value >= -FARTHEST and value <= FARTHEST
end

---@param place runtime.Place
---@param given any a list of { x, y }, with or without the names
---@return corbel.Point[]? points nil if a fault was reported
function rails.check(place, given)
  if not schema.check(place, given, "table", "a rail") then
    return nil
  end
  local points = {}
  for index, point in ipairs(given) do
    local pair = type(point) == "table" and point or {}
    local x, y = pair[1] or pair.x, pair[2] or pair.y
    if not (is_coordinate(x) and is_coordinate(y)) then
      local message = "point %d of the rail must be two finite numbers, as in { 960, 0 }"
      return place:report(message:format(index))
    end
    points[index] = { x = x, y = y }
  end
  if #points < 2 or #points > MOST_POINTS then
    local message = "a rail needs from 2 to %d points, and this has %d"
    return place:report(message:format(MOST_POINTS, #points))
  elseif select(3, native.camera_along(points, 0)) == 0 then
    return place:report("a rail needs 2 points that differ, and all of these are the same")
  end
  return points
end

return rails
