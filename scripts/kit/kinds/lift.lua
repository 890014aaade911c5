-- A platform that follows a path: out and back, or round a loop.
local props = require "kit.props"

local SHEET, PICTURE_W, PICTURE_H = "kit:props.json", 48, 8
local PICTURE = { clip = "lift" }

---@type corbel.Kind
local lift = {
  w = PICTURE_W,
  h = PICTURE_H,
  resizable = true,
  body = { type = "platform" },
  one_way = true,
  speed = 48,
  wait = 0.75,
  to_x = 0,
  to_y = 0,
  loop = false,
  running = true,
  field_types = {
    speed = "nonnegative",
    wait = "nonnegative",
    to_x = "number",
    to_y = "number",
    points = "table|nil",
  },
}

---Stop 0 is where it was spawned. The path is read on each tick, so that an edit shows at once.
---@param self corbel.Entity
---@param index integer
---@return number x
---@return number y
local function stop_at(self, index)
  local start = self.trip.start
  if index == 0 then
    return start.x, start.y
  elseif not self.points then
    return start.x + self.to_x, start.y + self.to_y
  end
  local point = self.points[index]
  if type(point) ~= "table" or type(point.x) ~= "number" or type(point.y) ~= "number" then
    error("each of a lift's points must be { x = number, y = number }")
  end
  return point.x, point.y
end

---@param self corbel.Entity
---@param last integer
local function arrive(self, last)
  local trip = self.trip
  local at_end = trip.next == (trip.way > 0 and last or 0)
  if self.loop then
    trip.way, trip.next = 1, (trip.next + 1) % (last + 1)
  elseif at_end then
    trip.way, trip.resting = -trip.way, self.wait
    trip.next = trip.next + trip.way
  else
    trip.next = trip.next + trip.way
  end
end

---Spends `dt` seconds along the path.
---@param self corbel.Entity
---@param dt number
local function travel(self, dt)
  local trip, last = self.trip, self.points and #self.points or 1
  trip.next = math.max(0, math.min(trip.next, last))
  -- It goes round the path at most once, since a path of no length would never use up `dt`.
  for _ = 0, last do
    local rest = math.min(trip.resting, dt)
    trip.resting, dt = trip.resting - rest, dt - rest
    local x, y = stop_at(self, trip.next)
    local dx, dy = x - trip.x, y - trip.y
    local distance, reach = math.sqrt(dx * dx + dy * dy), self.speed * dt
    if reach <= 0 then
      return
    elseif distance > reach then
      trip.x, trip.y = trip.x + dx * reach / distance, trip.y + dy * reach / distance
      return
    end
    trip.x, trip.y, dt = x, y, dt - distance / self.speed
    arrive(self, last)
  end
end

---@param self corbel.Entity
function lift.setup(self)
  local x, y = self.x, self.y
  self.trip = { start = { x = x, y = y }, x = x, y = y, next = 1, way = 1, resting = self.wait }
  if not self.one_way then
    self:set_body { type = "solid" }
  end
end

---@param distance number
---@param dt number
---@return number
local function speed_to_cover(distance, dt)
  -- Less than this is what the body's own rounding leaves.
  return math.abs(distance) > 1e-5 and distance / dt or 0
end

---@param self corbel.Entity
---@param dt number
function lift.update(self, dt)
  if dt > 0 then
    if self.running then
      travel(self, dt)
    end
    local x, y = corbel.physics.exact_position(self)
    self.vx, self.vy = speed_to_cover(self.trip.x - x, dt), speed_to_cover(self.trip.y - y, dt)
  end
end

---@param self corbel.Entity
function lift.draw(self)
  if not self.sprite then
    props.draw_tiled(self:box(), SHEET, PICTURE_W, PICTURE_H, PICTURE)
  end
end

return lift
