-- Shows a room's lights in the overlay: a circle or a cone, with one handle that moves it and one
-- that sets its radius. Both are dragged as a polygon's corners are.
local light_handles = {}

local ORANGE = "#ffb040"
local CENTRE, EDGE = 1, 2
local SIDES = 32
local DEFAULT_RADIUS, RADIUS_LIMIT = 64, 1024

---@param zone kit.LightZone
---@return corbel.Light
local function options_of(zone)
  return require("kit.level.lights").options_of(zone)
end

---@param light corbel.Light
---@return corbel.Point[]
local function outline(light)
  local radius, spread = light.radius or DEFAULT_RADIUS, light.spread or 0
  local is_cone = spread > 0 and spread < 2 * math.pi
  local points = {}
  for side = 0, SIDES do
    local angle = (light.angle or 0) + (side / SIDES - 0.5) * (is_cone and spread or 2 * math.pi)
    points[side + 1] =
      { x = light.x + radius * math.cos(angle), y = light.y + radius * math.sin(angle) }
  end
  if is_cone then
    table.insert(points, 1, { x = light.x, y = light.y })
    table.insert(points, points[1])
  end
  return points
end

---@param scene { marks: dev.Mark[], handles: dev.Handle[] }
---@param name string
---@param label string
---@param zone kit.LightZone
function light_handles.add(scene, name, label, zone)
  local light = options_of(zone)
  local centre = { x = light.x, y = light.y, w = 0, h = 0 }
  table.insert(
    scene.marks,
    { shape = "path", points = outline(light), rect = centre, color = ORANGE, label = label }
  )
  local places = { [CENTRE] = centre }
  -- A radius that is a map's property is edited in the map's editor.
  if zone.radius or zone.fits then
    places[EDGE] = { x = light.x + light.radius, y = light.y, w = 0, h = 0 }
  end
  for corner, place in ipairs(places) do
    table.insert(scene.handles, {
      list = "lights",
      name = name,
      corner = corner,
      color = ORANGE,
      rect = place,
      other_corners = centre,
      least_size = { w = 0, h = 0 },
    })
  end
end

---The zone's numbers that change when one of its handles goes to a place.
---@param zone kit.LightZone
---@param corner integer
---@param to corbel.Point
---@return runtime.Outline
function light_handles.moved(zone, corner, to)
  local light = options_of(zone)
  if corner == CENTRE then
    return { x = zone.x + to.x - light.x, y = zone.y + to.y - light.y }
  end
  local radius = math.max(1, math.min(math.abs(to.x - light.x), RADIUS_LIMIT))
  if not zone.fits then
    return { radius = radius }
  end
  local w, h = zone.w * radius / light.radius, zone.h * radius / light.radius
  return { x = light.x - w / 2, y = light.y - h / 2, w = w, h = h }
end

return light_handles
