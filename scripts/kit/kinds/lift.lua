-- A platform that follows a path: out and back, or round a loop.
local bodies = require "kit.physics.bodies"
local clamp = require "kit.clamp"
local native = require "native"
local schema = require "runtime.schema"

local SHEET, PICTURE_W, PICTURE_H = "kit:props.json", 48, 8
local PICTURE = { clip = "lift", anchor = "top_left" }
local FIELDS = { speed = "nonnegative", wait = "nonnegative", to_x = "number", to_y = "number" }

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
  local point = schema.expect(self.points[index], "point", "each of a lift's points")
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
  trip.next = clamp(trip.next, 0, last)
  -- Once round at most, for a path of no length takes no time.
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
function lift.init(self)
  for key, wanted in pairs(FIELDS) do
    schema.expect(self[key], wanted, "a lift's " .. key)
  end
  schema.expect(self.points, "table|nil", "a lift's points")
  local x, y = self.x, self.y
  self.trip = { start = { x = x, y = y }, x = x, y = y, next = 1, way = 1, resting = self.wait }
  if not self.one_way then
    bodies.set(self, { type = "solid" })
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
    local x, y = native.exact_position(self)
    self.vx, self.vy = speed_to_cover(self.trip.x - x, dt), speed_to_cover(self.trip.y - y, dt)
  end
end

---@param self corbel.Entity
function lift.draw(self)
  if self.sprite then
    return
  end
  local box = self:box()
  corbel.draw.clip(box)
  for y = box.y, box.y + box.h - 1, PICTURE_H do
    for x = box.x - (-box.w % PICTURE_W) // 2, box.x + box.w - 1, PICTURE_W do
      corbel.draw.sprite(SHEET, x, y, PICTURE)
    end
  end
end

return lift
