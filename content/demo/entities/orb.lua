-- The kit's orb, as one of the Keeper's little suns.
local draw_mark = require "keeper.mark"
local effects = require "keeper.effects"

---@type corbel.Kind
local orb = {
  extends = "orb",
  w = 18,
  h = 18,
  sprite = "art/spells.json",
  look = { offset = { y = -9 }, order = 6 },
  light = { radius = 80, color = "#ffa040", intensity = 1.4, shadows = false },
}

---@param self corbel.Entity
function orb.init(self)
  self.height = 150 -- clear of his crown
end

---@param self corbel.Entity
---@param dt number
function orb.update(self, dt)
  if dt > 0 then
    local trail = { y = -9, w = 6, h = 6, sprite = "art/spells.json", clip = "fly", life = 0.3 }
    trail.size, trail.growth, trail.gravity, trail.order = 0.75, 0, -420, 5
    trail.color, trail.end_color = "#ffcc4a", "#d5363f00"
    self:particles(trail)
  end
  if not self.landed and self.state == "fall" and self.y >= self.mark.y - self.speed * dt then
    self.landed = true
    self.room:spawn("ring", { x = self.x, y = self.y - 6, reach = 36 })
    effects.sparks(self, { y = -8, count = 16, direction = { -2.8, -0.3 }, speed = { 60, 180 } })
  end
end

---@param self corbel.Entity
function orb.draw(self)
  draw_mark(self.mark, self.w / 2 + 2)
end

return orb
