-- A cone that swings with its lamp. The entity is the hook in the ceiling.
local draw = corbel.draw

---@type corbel.Kind
local lamp = {
  w = 2,
  h = 2,
  gravity = 0,
  body = { type = "ghost" },
  length = 44,
  swing = 0.5,
  time = 0,
  color = "#ffd888",
  light = { radius = 260, spread = 1.1, intensity = 0.9 },
}

---@return number angle
---@return number x
---@return number y
function lamp:bulb()
  local angle = math.pi / 2 + self.swing * math.sin(self.time * 1.6)
  return angle, self.length * math.cos(angle), self.length * math.sin(angle)
end

function lamp:update(dt)
  self.time = self.time + dt
  local angle, x, y = self:bulb()
  self:set_light { x = x, y = y, angle = angle, color = self.color }
end

function lamp:draw()
  local angle, x, y = self:bulb()
  x, y = self.x + x, self.y + y
  local function corner(along, across)
    local cos, sin = math.cos(angle), math.sin(angle)
    return { x = x + along * cos - across * sin, y = y + along * sin + across * cos }
  end
  draw.unlit()
  draw.line(self.x, self.y, x, y, "#4a4658")
  draw.circle(corner(5, 0).x, corner(5, 0).y, 3.5, self.color)
  draw.polygon({ corner(-3, -2), corner(-3, 2), corner(5, 8), corner(5, -8) }, "#5a566c")
end

return lamp
