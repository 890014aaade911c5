-- A ring of light that spreads to `reach`, and bends the picture as it goes. It is harmless.

local SIDES = 48
local BANDS =
  { { width = 22, opacity = 0.14 }, { width = 10, opacity = 0.25 }, { width = 3, opacity = 0.9 } }

---@type corbel.Kind
local ring = {
  w = 1,
  h = 1,
  gravity = 0,
  body = { type = "ghost" },
  look = { order = 8 },
  reach = 100,
  color = { 1, 0.85, 0.55 },
  age = 0,
}

---@param self corbel.Entity
---@return number share of its life that is left
local function left_of(self)
  return 1 - self.age / (0.25 + self.reach / 400)
end

---@param middle corbel.Entity
---@param inner number
---@param outer number
---@return corbel.Point[] points round the outside, and back round the inside
local function hoop(middle, inner, outer)
  local points = {}
  for way, radius in ipairs { outer, inner } do
    for side = 0, SIDES do
      local angle = (way == 1 and side or SIDES - side) * 2 * math.pi / SIDES
      local x, y = radius * math.cos(angle), radius * math.sin(angle)
      table.insert(points, { x = middle.x + x, y = middle.y + y })
    end
  end
  return points
end

---@param self corbel.Entity
---@param dt number
function ring.update(self, dt)
  self.age = self.age + dt
  if left_of(self) <= 0 then
    self:remove()
  end
end

---@param self corbel.Entity
function ring.draw(self)
  local draw, left = corbel.draw, left_of(self)
  local radius, red, green, blue = self.reach * (1 - left * left), table.unpack(self.color)
  local glare = left * corbel.settings.get("flashes")
  draw.shock(self.x, self.y, radius, { strength = 6 * left, thickness = 16 })
  draw.light(self.x, self.y, { radius = self.reach + 40, color = { red, green, blue, glare } })
  for _, band in ipairs(BANDS) do
    local inner = math.max(0, radius - 1 - band.width * left)
    draw.polygon(hoop(self, inner, radius), { red, green, blue, band.opacity * math.sqrt(left) })
  end
end

return ring
