-- A ring of light that spreads to `reach`, and bends the picture as it goes. It is harmless.

---@type corbel.Kind
local ring = {
  w = 1,
  h = 1,
  gravity = 0,
  body = { type = "ghost" },
  look = { order = 8, unlit = true },
  reach = 100,
  color = { 1, 0.85, 0.55 },
  age = 0,
}

---@param self corbel.Entity
---@return number share of its life that is left
local function left_of(self)
  return 1 - self.age / (0.25 + self.reach / 400)
end

function ring:update(dt)
  self.age = self.age + dt
  if left_of(self) <= 0 then
    self:remove()
  end
end

function ring:draw()
  local draw, left = corbel.draw, left_of(self)
  local radius, red, green, blue = self.reach * (1 - left * left), table.unpack(self.color)
  local glare = left * corbel.settings.get("flashes")
  draw.shock(self.x, self.y, radius, { strength = 6 * left, thickness = 16 })
  draw.light(self.x, self.y, { radius = self.reach + 40, color = { red, green, blue, glare } })
  for line, inset in ipairs { 0, 1, 2, 5, 10 } do
    local color = { red, green, blue, math.min(1, 2.5 * left / line) }
    draw.circle(self.x, self.y, math.max(0, radius - inset * left), color, "outline")
  end
end

return ring
