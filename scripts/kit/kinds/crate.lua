-- A box that falls, stacks and floats, and that the player pushes and stands on.

local SHEET, PICTURE_SIZE = "kit:crate.json", 16
-- The player stops at each touch, so a gap this small still counts as pushing.
local REACH = 2
local SCRAPE_TICKS = 12
-- The speed that it loses each second on a floor, in px/s.
local FRICTION = 900

---@type corbel.Kind
local crate = {
  w = PICTURE_SIZE,
  h = PICTURE_SIZE,
  max_fall = 400,
  resizable = true,
  sprite = SHEET,
  look = { mirror = false },
  body = { layer = "prop" },
  push_speed = 56,
  field_types = { push_speed = "nonnegative" },
}

---@param self corbel.Entity
function crate.init(self)
  if self.sprite == SHEET then
    self:set_look { scale = { x = self.w / PICTURE_SIZE, y = self.h / PICTURE_SIZE } }
  end
end

---@param self corbel.Entity
---@return integer way -1 or 1, or 0 if no one pushes it
local function pushed_way(self)
  local player = self.room.player
  if not player or not player:alive() or not player.grounded then
    return 0
  end
  local way = player.intent and player.intent.x or player.wall
  local gap = (self.x - player.x) * way - (self.w + player.w) / 2
  local level = player.y > self.y - self.h and player.y - player.h / 2 < self.y
  return level and gap > -1 and gap <= REACH and way or 0
end

---Moves it, and the pile that stands on it.
---@param self corbel.Entity
---@param dx number
local function slide(self, dx)
  local top, x = self:box(), self.x
  top.y, top.h = top.y - 1, 1
  self:move(dx, 0)
  for _, other in ipairs(self.x ~= x and corbel.physics.overlap(top, "prop") or {}) do
    -- One that lies across two crates goes with the one under its middle.
    if other ~= self and other.x >= top.x and other.x < top.x + top.w then
      slide(other, self.x - x)
    end
  end
end

---@param self corbel.Entity
---@param dt number
function crate.update(self, dt)
  if self.grounded then
    local vx = self.vx
    local loss = FRICTION * corbel.map.surface(self) * dt
    self.vx = vx - math.max(-loss, math.min(vx, loss))
  end
  local way, x = pushed_way(self), self.x
  if way ~= 0 then
    slide(self, way * self.push_speed * dt)
  end
  if self.x ~= x and self.grounded and corbel.tick() % SCRAPE_TICKS == 0 then
    corbel.audio.play("kit:sounds/scrape.wav", { at = self })
    local dust = { x = self.x - way * self.w / 2, y = self.y - 1, count = 3, color = "#938db2" }
    dust.direction, dust.speed, dust.life = { -2.6, -0.5 }, { 10, 30 }, 0.3
    self.room:particles(dust)
  end
end

return crate
