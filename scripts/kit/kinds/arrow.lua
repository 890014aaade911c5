-- An arrow that flies level and then drops. It sticks in what it hits, and fades.
local enemies = require "kit.enemies"

-- In seconds. An arrow that has lost its speed and still not landed is floating in water.
local LONGEST_FALL = 3

---@param self corbel.Entity
---@return boolean
local function is_adrift(self)
  return math.abs(self.vx) < self.speed / 20 and self:state_time() > LONGEST_FALL
end

---@type table<string, corbel.State>
local states = {}

states.fly = {
  enter = function(self)
    self.vx = self.speed * self.facing
  end,
  update = function(self)
    if self.wall ~= 0 or self.gravity > 0 and (self.grounded or is_adrift(self)) then
      return "stuck"
    elseif enemies.far_outside(self) then
      return self:remove()
    end
    if self:state_time() * self.speed >= self.range then
      self.gravity = self.drop_gravity
      self:set_look { angle = self.facing * math.atan(self.vy, math.abs(self.vx)) }
    end
  end,
}

states.stuck = {
  enter = function(self)
    self.vx, self.vy, self.gravity = 0, 0, 0
    self:set_body { dead = true, holding = self.wall }
  end,
  update = function(self)
    local left = self.stuck_time - self:state_time()
    if left <= 0 then
      return self:remove()
    end
    self:set_look { alpha = math.min(1, 2 * left) }
  end,
}

---@type corbel.Kind
local arrow = {
  w = 8,
  h = 2,
  gravity = 0,
  sprite = { sheet = "kit:arrow.json", pivot = { x = 10, y = 2 } },
  look = { offset = { y = -1 } },
  body = { layer = "projectile", slopes = false },
  damage = 10,
  speed = 192,
  range = 128,
  drop_gravity = 400,
  stuck_time = 1.5,
  initial = "fly",
  states = states,
}

---@param self corbel.Entity
---@param other corbel.Entity
function arrow.on_touch(self, other)
  if self.state == "fly" and enemies.shot_hits(self, other) and self:alive() then
    self:remove()
  end
end

---The player's weapon can cut it out of the air.
function arrow:on_hurt()
  self:remove()
end

return arrow
