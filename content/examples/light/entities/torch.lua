local draw = corbel.draw

---@type corbel.Kind
local torch = {
  w = 6,
  h = 6,
  gravity = 0,
  body = { type = "ghost" },
  color = "#e88430",
  light = { radius = 150, intensity = 1.1, flicker = 0.5 },
}

function torch:init()
  self:set_light { color = self.color }
  self:every(0.04, function()
    self:particles {
      y = -1,
      w = 3,
      speed = { 10, 26 },
      direction = { -1.8, -1.35 },
      life = { 0.25, 0.55 },
      size = 4,
      growth = 0.2,
      color = "#ffffe8",
      end_color = self.color,
      unlit = true,
    }
  end)
end

function torch:draw()
  draw.rect(self.x - 3, self.y, 6, 3, "#3a3340")
  draw.rect(self.x - 1, self.y + 3, 2, 9, "#5c3a22")
  draw.rect(self.x - 2, self.y + 7, 4, 2, "#3a3340")
end

return torch
