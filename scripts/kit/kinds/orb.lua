-- A spell that rises to hang over a mark on the floor, and then falls on it.
local boss = require "kit.boss"
local enemies = require "kit.enemies"

local SPARK = { sheet = "kit:effects.json", pivot = { x = 16, y = 16 } }
-- It flies toward its hanging place at this many px/s for each pixel that it has left to go.
local EAGERNESS = 7

---@type corbel.Kind
local orb = {
  w = 12,
  h = 12,
  gravity = 0,
  sprite = { sheet = "kit:orb.json", pivot = { x = 8, y = 8 } },
  look = { offset = { y = -6 }, order = 6 },
  body = { type = "ghost", layer = "projectile" },
  damage = 15,
  height = 104,
  hang_time = 0.85,
  speed = 360,
  initial = "hang",
  states = {
    hang = {
      update = function(self)
        self.vx = (self.mark.x - self.x) * EAGERNESS
        self.vy = (self.mark.y - self.height - self.y) * EAGERNESS
        return self:state_time() >= self.hang_time and "fall" or nil
      end,
    },
    fall = {
      update = function(self)
        self.vx, self.vy = 0, self.speed
        if self.y >= self.mark.y then
          local y = self.mark.y - 4
          self.room:particles { x = self.x, y = y, sprite = SPARK, clip = "spark", speed = 0 }
          self:remove()
        end
      end,
    },
  },
}

---@param self corbel.Entity
function orb.setup(self)
  self.mark = self.mark or { x = self.x, y = self.y }
end

---@param self corbel.Entity
function orb.init(self)
  if self:has_clip("fly") then
    self:play("fly")
  end
end

---@param self corbel.Entity
---@param other corbel.Entity
function orb.on_touch(self, other)
  if self.state == "fall" and enemies.shot_hits(self, other) and self:alive() then
    self:remove()
  end
end

function orb:draw()
  boss.draw_mark(self.mark.x, self.mark.y, self.w / 2 + 2)
end

return orb
