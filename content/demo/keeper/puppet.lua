-- Moves and draws the Keeper's parts. Each number of a pose is on a spring, so every part lags,
-- overshoots and settles by itself. His own sprite is the bell, and `draw` adds the rest.
local effects = require "keeper.effects"
local poses = require "keeper.poses"

local draw = corbel.draw
local puppet = {}

local ART = "art/keeper.json"
local MOST_TILT, TILT_STEP, SWING_STEP, SHAFT = 24, 4, 15, 42 -- as tools/art/keeper.py draws them
local LOWEST_SHOULDERS, DAMPING, LINKS, WINCE_TIME = -58, 0.62, 6, 0.2
-- The bell is a pendulum, which swings on long after the rest has settled.
local BELL_SNAP, BELL_DAMPING, TILT_FOR_SPEED = 7, 0.2, 0.06
local SMEAR_SPEED, SMEAR_TIME = 500, 0.07
local FLASH, FLASH_TIME = "#fff4d080", 0.07
local HALO_TINTS = { "#ffffff", "#ffd0a0", "#ff9078" }

---@class demo.Puppet
---@field now table<string, number> each number of a pose
---@field speed table<string, number>
---@field act string whose poses are playing
---@field key integer which of them
---@field time number in the act
---@field age number
---@field wince number seconds left

---@param body demo.Puppet
---@param name string
---@return any
local function wanted(body, name)
  local keys = poses[body.act]
  return keys and keys[body.key] and keys[body.key][name] or poses.rest[name]
end

---@param act string
---@return demo.Puppet
function puppet.new(act)
  local body = { now = {}, speed = {}, act = act, key = 1, time = 0, age = 0, wince = 0 }
  for name, value in pairs(poses.rest) do
    if type(value) == "number" then
      body.now[name], body.speed[name] = wanted(body, name), 0
    end
  end
  return body
end

---@param self corbel.Entity
---@param push number ahead of him if positive
function puppet.jolt(self, push)
  local body = self.puppet
  self:flash(FLASH_TIME, FLASH) -- the kit's solid white would glare on so large a body
  body.speed.tilt, body.speed.x = body.speed.tilt - 70 * push, body.speed.x + 50 * push
  body.speed.head_x, body.wince = body.speed.head_x - 60 * push, WINCE_TIME
end

---@param body demo.Puppet
---@return number x ahead of his feet
---@return number y
function puppet.hammer_head(body)
  local now, angle = body.now, math.rad(body.now.swing)
  return now.grip_x + SHAFT * math.cos(angle), now.grip_y + SHAFT * math.sin(angle)
end

---@param self corbel.Entity
---@param dt number
local function follow_keys(self, dt)
  local body, act = self.puppet, self.acting or self.state
  if act ~= body.act then
    body.act, body.key, body.time = act, 0, 0
  end
  local coming = (poses[act] or {})[body.key + 1]
  if coming and body.time >= (coming.at or 0) then
    body.key = body.key + 1
    if coming.cue then
      effects[coming.cue](self)
    end
  end
  body.time, body.age, body.wince = body.time + dt, body.age + dt, body.wince - dt
end

---@param body demo.Puppet
---@param lag number seconds behind the shoulders
---@return number pixels that hovering and trembling lower a part
local function sway(body, lag)
  local now, time = body.now, body.age - lag
  return now.bob * 2.5 * math.sin(time * 2.4) + now.tremble * math.sin(time * 70)
end

---@param body demo.Puppet
---@return integer frame of the bell
local function tilt_frame(body)
  local tilt = math.max(-MOST_TILT, math.min(body.now.tilt, MOST_TILT))
  return math.floor((tilt + MOST_TILT) / TILT_STEP + 1.5)
end

---@param self corbel.Entity
---@param dt number
function puppet.update(self, dt)
  follow_keys(self, dt)
  local body = self.puppet
  local now, speed = body.now, body.speed
  for name, value in pairs(now) do
    local goal, snap, damping = wanted(body, name), wanted(body, "snap"), DAMPING
    if name == "tilt" then
      goal = goal + self.vx * self.facing * TILT_FOR_SPEED + now.bob * 3 * math.sin(body.age * 1.2)
      snap, damping = BELL_SNAP, BELL_DAMPING
    end
    speed[name] = speed[name] + snap * (snap * (goal - value) - 2 * damping * speed[name]) * dt
    now[name] = value + speed[name] * dt
  end
  -- Neither the bell nor the hammer goes through the floor.
  local angle, _, head_y = math.rad(now.swing), puppet.hammer_head(body)
  local sunk = head_y + 17 * math.abs(math.cos(angle)) + 12 * math.abs(math.sin(angle))
  now.grip_y, now.y = now.grip_y - math.max(sunk, 0), math.min(now.y, LOWEST_SHOULDERS)

  local x, y = math.floor(now.x), math.floor(now.y + sway(body, 0))
  self:pose("bell", (tilt_frame(body) - 0.5) / (2 * MOST_TILT / TILT_STEP + 1))
  self:set_look { offset = { x = x, y = y } }
  self:set_light { x = x, y = y + self.h / 2, radius = 70 + 90 * math.max(now.sun, 0) }
end

---@param self corbel.Entity
---@param clip string
---@param x number ahead of his feet
---@param y number
---@param options? corbel.SpriteOptions
local function part(self, clip, x, y, options)
  options = options or { time = self.puppet.age }
  options.clip, options.facing = clip, self.facing
  options.flash = self.puppet.wince > WINCE_TIME - FLASH_TIME and FLASH or nil
  draw.sprite(ART, self.x + self.facing * math.floor(x), self.y + math.floor(y), options)
end

---An arm is a chain that sags from a shoulder to a gauntlet.
---@param self corbel.Entity
---@param side integer
---@param to_x number
---@param to_y number
local function draw_arm(self, side, to_x, to_y)
  local now = self.puppet.now
  local x, y = now.x + side * 28, now.y + 6
  local sag = math.max(0, 56 - math.abs(to_x - x) - math.abs(to_y - y) / 2)
  for link = 1, LINKS do
    local share = link / (LINKS + 1)
    part(self, "link", x + (to_x - x) * share, y + (to_y - y + sag * (1 - share)) * share)
  end
end

---The crescent behind a hammer that is moving fast.
---@param self corbel.Entity
local function draw_smear(self)
  local now, spin = self.puppet.now, self.puppet.speed.swing
  if math.abs(spin) < SMEAR_SPEED then
    return
  end
  local points, steps = {}, 8
  for step = 0, steps do
    local share = step / steps
    local angle = math.rad(now.swing - spin * SMEAR_TIME * share)
    local x = now.grip_x - self.puppet.speed.grip_x * SMEAR_TIME * share
    local y = now.grip_y - self.puppet.speed.grip_y * SMEAR_TIME * share
    for place, radius in pairs { [step + 1] = 56, [2 * steps + 2 - step] = 28 + 27 * share } do
      points[place] = {
        x = self.x + self.facing * (x + radius * math.cos(angle)),
        y = self.y + math.min(y + radius * math.sin(angle), 0),
      }
    end
  end
  draw.polygon(points, "#fee4acd0")
end

---@param self corbel.Entity
function puppet.draw(self)
  local body = self.puppet
  local now = body.now
  local x, y = now.x, now.y + sway(body, 0)
  local head_x, head_y = x + 2 + now.head_x, now.y - 17 + now.head_y + sway(body, 0.15)
  local grip_y, hand_y = now.grip_y + sway(body, 0.4), now.hand_y + sway(body, 0.6)
  local phase = math.min(self.phase, #HALO_TINTS)

  draw.layer("entities", -2)
  if now.sun > 0.3 then
    local size = math.abs(now.sun - 1) < 0.04 and 1 or now.sun
    local halo = { time = body.age * phase, scale = size, tint = HALO_TINTS[phase] }
    part(self, "halo", x + 2 + now.head_x / 2, head_y - 5, halo)
  end
  -- What hangs from him stops at the floor.
  draw.clip(self.grounded and { x = self.x - 200, y = self.y - 200, w = 400, h = 200 } or nil)
  part(self, wanted(body, "cape"), x, y)
  part(self, "clapper", x + body.speed.tilt / 8 - now.tilt / 2, y + 61)
  draw.clip()
  draw_arm(self, -1, now.hand_x, hand_y + 10)
  draw_arm(self, 1, now.grip_x, grip_y)

  draw.layer("entities", 1)
  if phase > 1 then
    part(self, "cracks" .. phase, x, y, { frame = tilt_frame(body) })
  end
  part(self, "mantle", x, y)
  local face = wanted(body, "face")
  part(self, body.wince > 0 and face ~= "roaring" and "hurt" or face, head_x, head_y)
  local fingers = math.max(1, math.min(math.floor(now.spread * 2 + 1.5), 3))
  local wrist = math.rad((now.wrist / SWING_STEP + 0.5) // 1 * SWING_STEP) * self.facing
  part(self, "hand", now.hand_x, hand_y, { frame = fingers, angle = wrist })
  draw_smear(self)
  local swing = math.floor(now.swing / SWING_STEP + 0.5) % (360 // SWING_STEP) + 1
  part(self, "hammer", now.grip_x, grip_y, { frame = swing })
end

return puppet
