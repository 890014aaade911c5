-- The crowd in love.physics. Usage: love . COUNT WARM_UP TICKS
local love = require "love"
local physics = love.physics

local TILE, SPEED, MAX_FALL, CROWD_GROUP = 16, 60, 600, -1

local function is_solid(x, y)
  local k = x + 5 * math.floor(y / 8)
  return (x == 0 or x == 255 or y == 0 or y == 63)
    or (y % 8 == 7 and k % 32 < 24)
    or (y % 8 == 6 and k % 64 == 12)
end

-- Each run of tiles in a row is one box.
local function add_map(world)
  local ground = physics.newBody(world, 0, 0, "static")
  for y = 0, 63 do
    local first
    for x = 0, 256 do
      if x < 256 and is_solid(x, y) then
        first = first or x
      elseif first then
        local w = (x - first) * TILE
        local shape = physics.newRectangleShape(first * TILE + w / 2, (y + 0.5) * TILE, w, TILE)
        physics.newFixture(ground, shape):setFriction(0)
        first = nil
      end
    end
  end
end

local function add_crowd(world, count)
  local shape, crowd = physics.newRectangleShape(12, 20), {}
  for i = 0, count - 1 do
    local body = physics.newBody(world, 32 + 37 * i % 4000 + 6, 24 + 128 * (i % 8) + 10, "dynamic")
    local fixture = physics.newFixture(body, shape)
    fixture:setFriction(0)
    fixture:setGroupIndex(CROWD_GROUP)
    body:setFixedRotation(true)
    local facing = math.floor(i / 8) % 2 == 0 and 1 or -1
    body:setLinearVelocity(SPEED * facing, 0)
    crowd[i + 1] = { body = body, facing = facing }
  end
  return crowd
end

local function turn_at_walls(crowd)
  for _, member in ipairs(crowd) do
    local vx, vy = member.body:getLinearVelocity()
    local stopped = vx * member.facing < 1
    if stopped or vy > MAX_FALL then
      member.facing = stopped and -member.facing or member.facing
      member.body:setLinearVelocity(SPEED * member.facing, math.min(vy, MAX_FALL))
    end
  end
end

function love.load(arguments)
  local count, warm_up, ticks =
    tonumber(arguments[1]), tonumber(arguments[2]), tonumber(arguments[3])
  physics.setMeter(TILE)
  local world = physics.newWorld(0, 900)
  add_map(world)
  local crowd = add_crowd(world, count)
  local stepping, whole = 0, 0
  for tick = 1, warm_up + ticks do
    local began = os.clock()
    turn_at_walls(crowd)
    local turned = os.clock()
    world:update(1 / 60)
    local ended = os.clock()
    if tick > warm_up then
      stepping, whole = stepping + ended - turned, whole + ended - began
    end
  end
  local x, y = 0, 0
  for _, member in ipairs(crowd) do
    x, y = x + member.body:getX(), y + member.body:getY() + 10
  end
  print(("checksum %.1f,%.1f"):format(x / count, y / count))
  print(('{"stepping":%.0f,"whole":%.0f}'):format(stepping * 1e9, whole * 1e9))
  love.event.quit()
end
