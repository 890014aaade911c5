-- A shot that flies straight at any angle, until it meets something.
local enemies = require "kit.enemies"

---@param self corbel.Entity
local function burst(self)
  self:particles { y = -2, count = 8, speed = { 30, 90 }, life = 0.25, color = "#f08c2e" }
  self:remove()
end

---@type corbel.Kind
local bolt = {
  w = 4,
  h = 4,
  gravity = 0,
  sprite = { sheet = "kit:bolt.json", pivot = { x = 6, y = 6 } },
  look = { offset = { y = -2 }, order = -2 },
  body = { layer = "projectile", slopes = false, one_ways = false },
  damage = 10,
  speed = 150,
  lifetime = 4,
  field_types = { angle = "number|nil", speed = "positive", lifetime = "positive" },
  on_hurt = burst,
  initial = "fly",
}

bolt.states = {
  fly = {
    enter = function(self)
      local angle = self.angle or self.facing < 0 and math.pi or 0
      self.vx, self.vy = self.speed * math.cos(angle), self.speed * math.sin(angle)
      self.sloping = math.abs(self.vy) > 1e-6
    end,
    update = function(self)
      -- A floor or a ceiling takes away its vertical speed.
      local stopped = self.wall ~= 0 or self.sloping and self.vy == 0
      if stopped or self:state_time() >= self.lifetime then
        burst(self)
      end
    end,
  },
}

---@param self corbel.Entity
---@param other corbel.Entity
function bolt.on_touch(self, other)
  if enemies.shot_hits(self, other) and self:alive() then
    burst(self)
  end
end

return bolt
