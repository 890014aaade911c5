-- A pool. It buoys up and slows what is in it, unless that has an `immerse` method and swims.
local props = require "kit.props"

local SHEET, SURFACE_W, SURFACE_H = "kit:water.json", 32, 6
local SPLASH_SPEED = 60

---@type corbel.Kind
local water = {
  w = 96,
  h = 48,
  gravity = 0,
  resizable = true,
  look = { order = 8 },
  body = { type = "ghost" },
  buoyancy = 1.6,
  resistance = 5,
  current = 0,
  color = "#22808e90",
  reflection = 0,
  field_types = {
    buoyancy = "nonnegative",
    resistance = "nonnegative",
    current = "number",
    color = "string|table",
    reflection = "nonnegative",
  },
  initial = "rippling",
  states = { rippling = {} },
}

---@param self corbel.Entity
function water.setup(self)
  self.immersed = {}
end

---@param self corbel.Entity
---@param other corbel.Entity
local function splash(self, other)
  local surface, speed = self.y - self.h, math.abs(other.vy)
  if speed < SPLASH_SPEED or other.y - other.h > surface then
    return
  end
  corbel.audio.play("kit:sounds/splash.wav", { at = other, volume = math.min(1, speed / 250) })
  self.room:particles {
    x = other.x,
    y = surface,
    w = other.w,
    count = 14,
    color = "#b0f4ec",
    size = { 1, 2 },
    direction = { -2.2, -0.95 },
    speed = { 40, math.min(speed, 240) * 0.5 + 40 },
    gravity = 500,
    life = { 0.3, 0.5 },
  }
end

---The share of one box that is inside another, so that pools which meet add up to one.
---@param box corbel.Rect
---@param pool corbel.Rect
---@return number
local function share_inside(box, pool)
  local w = math.min(box.x + box.w, pool.x + pool.w) - math.max(box.x, pool.x)
  local h = math.min(box.y + box.h, pool.y + pool.h) - math.max(box.y, pool.y)
  return w * h / (box.w * box.h)
end

---@param self corbel.Entity
---@param dt number
function water.update(self, dt)
  local pool, before = self:box(), self.immersed
  self.immersed = {}
  for _, other in ipairs(props.actors_in(pool)) do
    local share = share_inside(other:box(), pool)
    self.immersed[other] = true
    if not before[other] then
      splash(self, other)
    end
    if self.current ~= 0 then
      other:move(self.current * share * dt, 0)
    end
    if other.immerse then
      other:immerse(self)
    else
      local kept = math.exp(-self.resistance * share * dt)
      other.vx = other.vx * kept
      other.vy = (other.vy - other.gravity * self.buoyancy * share * dt) * kept
    end
  end
  for other in pairs(before) do
    if not self.immersed[other] and other:alive() and other.y <= pool.y then
      splash(self, other)
    end
  end
end

---@param self corbel.Entity
function water.draw(self)
  local pool = self:box()
  corbel.draw.rect(pool.x, pool.y + 2, pool.w, math.max(0, pool.h - 2), self.color)
  if self.reflection > 0 then
    corbel.draw.water(pool, { reflection = math.min(self.reflection, 1) })
  end
  pool.h = math.min(pool.h, SURFACE_H)
  props.draw_tiled(pool, SHEET, SURFACE_W, SURFACE_H, { time = self:state_time(), alpha = 0.9 })
end

return water
