-- A solid that circles its starting place.
local draw = corbel.draw

---@type corbel.Kind
local block = { w = 16, h = 16, gravity = 0, body = { type = "solid" }, orbit = 44, turn = 0 }

---@param self corbel.Entity
function block:init()
  self.centre = { x = self.x, y = self.y }
  self:update(0)
end

function block:update(dt)
  self.turn = self.turn + dt * 0.6
  self.x = self.centre.x + self.orbit * math.cos(self.turn)
  self.y = self.centre.y + self.orbit * math.sin(self.turn) + self.h / 2
end

function block:draw()
  draw.rect(self:box(), "#b8b0c0")
  draw.rect(self:box(), "#e8e0e8", "outline")
  draw.rect(self.x - 3, self.y - 11, 6, 6, "#7a7288")
end

return block
