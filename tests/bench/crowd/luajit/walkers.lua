-- The walkers of crowd/corbel, as a LÖVE programmer would write them for LuaJIT: plain tables, and
-- a collider for square tiles alone. It has no slopes, moving solids, touches or rewind.
local TILE, COLUMNS, ROWS = 16, 256, 64
local W, H, SPEED, GRAVITY, MAX_FALL, DT = 12, 20, 60, 900, 600, 1 / 60
local floor = math.floor

local solid = {}
for y = 0, ROWS - 1 do
  for x = 0, COLUMNS - 1 do
    local k = x + 5 * floor(y / 8)
    solid[y * COLUMNS + x + 1] = (x == 0 or x == COLUMNS - 1 or y == 0 or y == ROWS - 1)
      or (y % 8 == 7 and k % 32 < 24)
      or (y % 8 == 6 and k % 64 == 12)
  end
end

local function is_solid(column, row)
  return solid[row * COLUMNS + column + 1]
end

-- A box is smaller than two tiles, so three points cover a side and two cover the feet.
local function wall_at(x, top)
  local column = floor(x / TILE)
  return is_solid(column, floor(top / TILE))
    or is_solid(column, floor((top + H / 2) / TILE))
    or is_solid(column, floor((top + H - 1) / TILE))
end

local function floor_at(left, y)
  local row = floor(y / TILE)
  return is_solid(floor(left / TILE), row) or is_solid(floor((left + W - 1) / TILE), row)
end

-- Nothing here jumps, or moves a whole tile in a tick.
local function move(self)
  local dx = floor(self.vx * DT + 0.5)
  self.wall = 0
  if dx ~= 0 and wall_at(self.x + dx + (dx > 0 and W - 1 or 0), self.y) then
    self.wall, self.vx = dx > 0 and 1 or -1, 0
  else
    self.x = self.x + dx
  end
  self.vy = math.min(self.vy + GRAVITY * DT, MAX_FALL)
  local fall = self.rest + self.vy * DT
  local dy = math.ceil(fall - 0.5)
  self.y, self.rest = self.y + dy, fall - dy
  self.grounded = floor_at(self.x, self.y + H)
  if self.grounded then
    self.y, self.vy, self.rest = floor((self.y + H) / TILE) * TILE - H, 0, 0
  end
end

local walk, idle, air = {}, {}, {}

function walk.enter(self)
  self.ticks = 0
end

function walk.update(self)
  if not self.grounded then
    return air
  end
  if self.wall ~= 0 or not floor_at(self.x + self.facing * W, self.y + H) then
    self.facing = -self.facing
  end
  self.vx, self.ticks = SPEED * self.facing, self.ticks + 1
  return self.ticks >= 120 and idle
end

function idle.enter(self)
  self.ticks, self.vx = 0, 0
end

function idle.update(self)
  self.ticks = self.ticks + 1
  return self.ticks >= 30 and walk
end

function air.enter() end

function air.update(self)
  return self.grounded and walk
end

local count, warm_up, ticks = tonumber(arg[1]), tonumber(arg[2]), tonumber(arg[3])
local crowd = {}
for i = 0, count - 1 do
  local facing = floor(i / 8) % 2 == 0 and 1 or -1
  crowd[i + 1] = {
    x = 32 + 37 * i % 4000,
    y = 24 + 128 * (i % 8),
    vx = 0,
    vy = 0,
    rest = 0,
    facing = facing,
    wall = 0,
    grounded = false,
    ticks = 0,
    state = air,
  }
end

local began
for tick = 1, warm_up + ticks do
  began = tick == warm_up + 1 and os.clock() or began
  for index = 1, count do
    local self = crowd[index]
    local wanted = self.state.update(self)
    if wanted then
      self.state = wanted
      wanted.enter(self)
    end
    move(self)
  end
end
local seconds = os.clock() - began

local x, y = 0, 0
for _, self in ipairs(crowd) do
  x, y = x + self.x + W / 2, y + self.y + H
end
print(("checksum %.1f,%.1f"):format(x / count, y / count))
print(('{"whole":%.0f}'):format(seconds * 1e9))
