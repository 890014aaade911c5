-- A spring that throws whatever lands on it or walks into it: straight up, or sideways from a wall.
local props = require "kit.props"

local SIDES = { left = -1, right = 1 }
-- A sideways throw also lifts, by this share of its speed, so that the floor does not brake it.
local LIFT = 0.55
local BOUNCE_TIME = 0.3

---@type corbel.Kind
local spring = {
  w = 16,
  h = 8,
  gravity = 0,
  sprite = "kit:spring.json",
  look = { order = -1, mirror = false },
  body = { type = "ghost" },
  speed = 400,
  direction = "up",
  field_types = { speed = "positive", direction = { "up", "left", "right" } },
  initial = "idle",
  states = {
    idle = {},
    bounce = {
      update = function(self)
        return self:state_time() >= BOUNCE_TIME and "idle" or nil
      end,
    },
  },
}

---@param self corbel.Entity
function spring.setup(self)
  local side = SIDES[self.direction]
  if side then
    self.w, self.h = self.h, self.w
    local foot = { x = -side * self.w / 2, y = -self.h / 2 }
    self:set_look { angle = side * math.pi / 2, offset = foot }
  end
end

---@param self corbel.Entity
---@param other corbel.Entity
local function throw(self, other)
  local side = SIDES[self.direction]
  local vx, vy = side and side * self.speed, -self.speed * (side and LIFT or 1)
  if other.launch then
    other:launch(vx, vy)
  else
    other.vx, other.vy = vx or other.vx, vy
  end
  other.facing = side or other.facing
  self:set_state("bounce")
  corbel.audio.play("kit:sounds/spring.wav", { at = self })
  corbel.emit("spring_bounced", self, other)
end

---@param self corbel.Entity
---@param other corbel.Entity
---@return boolean
local function is_leaving(self, other)
  local side = SIDES[self.direction]
  return side and other.vx * side > self.speed / 2 or other.vy < -self.speed * (side and 0.4 or 0.8)
end

---@param self corbel.Entity
function spring.update(self)
  for _, other in ipairs(props.actors_in(self:box())) do
    -- A handler of the event may have removed either.
    if self:alive() and other:alive() and not is_leaving(self, other) then
      throw(self, other)
    end
  end
end

return spring
