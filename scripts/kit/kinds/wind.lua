-- A draught that carries what is in it sideways, or lifts it.
local props = require "kit.props"

-- In these states the player holds on to something.
local HOLDING_ON = { ladder = true, wall_grab = true, wall_climb = true, ledge_climb = true }
-- How fast it changes a body's vertical speed, over and above gravity, in px/s².
local GRIP = 700
local STREAK_AREA, MOST_STREAKS = 260, 300

---@type corbel.Kind
local wind = {
  w = 96,
  h = 64,
  gravity = 0,
  resizable = true,
  look = { order = -1 },
  body = { type = "ghost" },
  speed = 80,
  direction = "right",
  blowing = true,
  color = "#b0f4ec80",
  field_types = {
    speed = "nonnegative",
    direction = { "left", "right", "up", "down" },
    blowing = "boolean",
    color = "string|table",
  },
  initial = "blow",
  states = { blow = {} },
}

local WAYS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

---@param self corbel.Entity
---@return integer dx
---@return integer dy
local function way_of(self)
  local way = WAYS[self.direction] or error(("a wind cannot blow '%s'"):format(self.direction))
  return way[1], way[2]
end

---@param self corbel.Entity
---@param other corbel.Entity
---@param dt number
local function carry(self, other, dt)
  local dx, dy = way_of(self)
  if dx ~= 0 then
    -- Moving it leaves its own speed alone, so it can walk against the wind.
    other:move(dx * self.speed * dt, 0)
  elseif other.vy * dy < self.speed then
    local pull = (GRIP + math.max(0, -dy * other.gravity)) * dt
    other.vy = dy * math.min(self.speed, other.vy * dy + pull)
  end
end

---@param self corbel.Entity
---@param dt number
function wind.update(self, dt)
  local had_player, player = self.has_player, self.room.player
  self.has_player = false
  for _, other in ipairs(self.blowing and props.actors_in(self:box()) or {}) do
    self.has_player = self.has_player or other == player
    if other ~= player or not HOLDING_ON[other.state] then
      carry(self, other, dt)
    end
  end
  -- The player bobs in and out at the top of an updraught, which should sound as one gust.
  local now = self:state_time()
  if self.has_player and not had_player and now >= (self.quiet_until or 0) then
    corbel.audio.play("kit:sounds/gust.wav")
  end
  self.quiet_until = self.has_player and now + 1 or self.quiet_until
end

---@param self corbel.Entity
function wind.draw(self)
  if not self.blowing then
    return
  end
  local box, dx, dy = self:box(), way_of(self)
  local gone = self:state_time() * self.speed * 1.5
  corbel.draw.clip(box)
  for index = 1, math.min(MOST_STREAKS, 1 + box.w * box.h // STREAK_AREA) do
    -- Multiples of these two numbers spread evenly over a square, with no pattern to see.
    local u, v = index * 0.7548776662 % 1, index * 0.5698402910 % 1
    local length, ahead = 5 + index % 4 * 3, gone * (0.8 + index % 5 / 10)
    local x = box.x + (u * (box.w + length) + dx * ahead) % (box.w + length) - length
    local y = box.y + (v * (box.h + length) + dy * ahead) % (box.h + length) - length
    corbel.draw.rect(x, y, dx ~= 0 and length or 1, dy ~= 0 and length or 1, self.color)
  end
end

return wind
