-- A zone's shape as one flat table of numbers, so that rectangles and polygons are edited alike.
local zone_outline = {}

---@alias runtime.Outline table<string, number> x, y, w and h; or a polygon's x1, y1, x2 and so on

---The key under which the zones of a list hold their corners.
zone_outline.CORNERS = { areas = "points", cameras = "rail" }

---@param zone table
---@param list string the room's table that holds the zone
---@return corbel.Point[] corners none for a rectangle
function zone_outline.corners_of(zone, list)
  local corners, points = {}, zone[zone_outline.CORNERS[list]]
  for index, point in ipairs(type(points) == "table" and points or {}) do
    local given = type(point) == "table" and point or {}
    corners[index] = { x = given[1] or given.x, y = given[2] or given.y }
  end
  return corners
end

---@param zone table
---@param list string the room's table that holds the zone
---@return runtime.Outline
function zone_outline.of(zone, list)
  if list == "lights" then
    return { x = zone.x, y = zone.y, w = zone.w, h = zone.h, radius = zone.radius }
  end
  if not zone[zone_outline.CORNERS[list]] then
    return { x = zone.x, y = zone.y, w = zone.w, h = zone.h }
  end
  local outline = {}
  for index, corner in ipairs(zone_outline.corners_of(zone, list)) do
    outline["x" .. index], outline["y" .. index] = corner.x, corner.y
  end
  return outline
end

---@param outline runtime.Outline
---@return corbel.Point[]
function zone_outline.points_in(outline)
  local points = {}
  while outline["x" .. #points + 1] do
    points[#points + 1] = { x = outline["x" .. #points + 1], y = outline["y" .. #points + 1] }
  end
  return points
end

---Allows for the digits that writing a number drops.
---@param first runtime.Outline
---@param second runtime.Outline
---@return boolean
function zone_outline.equal(first, second)
  for key in pairs(second) do
    if first[key] == nil then
      return false
    end
  end
  for key, value in pairs(first) do
    local numbers = type(value) == "number" and type(second[key]) == "number"
    if not (numbers and math.abs(value - second[key]) < 1e-4 or value == second[key]) then
      return false
    end
  end
  return true
end

---@param outline runtime.Outline
---@param list string
---@return string
function zone_outline.as_lua(outline, list)
  if outline.x and not outline.w then
    local radius = outline.radius and (", radius = %.10g"):format(outline.radius) or ""
    return ("{ x = %.10g, y = %.10g%s }"):format(outline.x, outline.y, radius)
  elseif outline.x then
    local form = "{ x = %.10g, y = %.10g, w = %.10g, h = %.10g }"
    return form:format(outline.x, outline.y, outline.w, outline.h)
  end
  local corners = {}
  for index, point in ipairs(zone_outline.points_in(outline)) do
    corners[index] = ("{ %.10g, %.10g }"):format(point.x, point.y)
  end
  return ("%s = { %s }"):format(zone_outline.CORNERS[list], table.concat(corners, ", "))
end

return zone_outline
