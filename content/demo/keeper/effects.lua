-- The light, sparks and sound of the Keeper's moves. None of them hurts anyone.
local director = require "kit.director"

local effects = {}

local BELL = "audio/bell.ogg"
local CREAM, GOLD, EMBER = "#fee4ac", "#ffcc4a", "#d5363f00"

---@param self corbel.Entity
---@param ahead number
---@param y number
---@param reach number
local function ring(self, ahead, y, reach)
  self.room:spawn("ring", { x = self.x + self.facing * ahead, y = self.y + y, reach = reach })
end

---@param self corbel.Entity
---@param options table for `particles`
function effects.sparks(self, options)
  options.color, options.end_color = options.color or CREAM, EMBER
  options.size, options.life = options.size or { 1, 3 }, options.life or { 0.4, 0.9 }
  self:particles(options)
end

---@param self corbel.Entity
---@param ahead number
local function debris(self, ahead)
  local upward = { -2.7, -0.45 }
  local spray = { x = ahead, y = -3, w = 30, count = 26, direction = upward, speed = { 90, 280 } }
  spray.gravity, spray.bounce = 600, 0.4
  effects.sparks(self, spray)
  for side = -1, 1, 2 do
    self:particles { x = ahead + side * 20, sprite = "kit:effects.json", clip = "land_dust" }
  end
end

---@param self corbel.Entity
function effects.stir(self)
  corbel.audio.play(BELL, { pitch = 0.5, volume = 0.6 })
  director.shake("rumble", { amplitude = 1.5, duration = 0.8 })
  debris(self, 0)
end

---The last warning before a blow.
---@param self corbel.Entity
function effects.glint(self)
  local x, y = self:hammer_head()
  self:particles { x = x, y = y, sprite = "kit:effects.json", clip = "sparkle", size = 2 }
  effects.sparks(self, { x = x, y = y, count = 10, speed = { 30, 90 }, drag = 3 })
end

---@param self corbel.Entity
function effects.smash(self)
  corbel.audio.play("kit:sounds/slam.wav", { pitch = 0.8 })
  corbel.input.rumble(0.7, 0.15)
  director.shake("bump", { amplitude = 5 })
  debris(self, self.hammer_reach)
  ring(self, self.hammer_reach, -4, 60)
end

---@param self corbel.Entity
function effects.toll(self)
  corbel.audio.play(BELL, { pitch = 0.8 + 0.1 * self.phase, volume = 0.8 })
  corbel.input.rumble(0.5, 0.3)
  director.shake("rumble", { amplitude = 2.5, duration = 0.4 })
  ring(self, 0, -40, 170)
end

---@param self corbel.Entity
function effects.land(self)
  effects.toll(self)
  debris(self, -28)
  debris(self, 28)
end

---@param self corbel.Entity
function effects.flare(self)
  effects.sparks(self, { y = -100, count = 40, speed = { 80, 260 }, drag = 3 })
  ring(self, 0, -100, 90)
end

---@param self corbel.Entity
function effects.roar(self)
  effects.flare(self)
  effects.toll(self)
end

---Sparks fly into him from all round.
---@param self corbel.Entity
function effects.gather(self)
  corbel.audio.play("kit:sounds/gust.wav", { pitch = 0.7 })
  for spark = 1, 28 do
    local angle, far = spark * 2.4, 50 + spark * 2
    effects.sparks(self, {
      x = far * math.cos(angle),
      y = -56 + far * math.sin(angle),
      direction = angle + math.pi,
      speed = far * 2,
      life = 0.5,
      size = 2,
      color = GOLD,
    })
  end
end

---He flies apart, and his armour clatters to the floor.
---@param self corbel.Entity
function effects.shatter(self)
  corbel.audio.play("kit:sounds/shatter.wav", { pitch = 0.6 })
  effects.roar(self)
  ring(self, 0, -70, 320)
  local cloud = { y = -64, w = 50, h = 70, count = 140, speed = { 30, 260 }, life = { 1, 3 } }
  cloud.drag, cloud.gravity = 2, -30
  effects.sparks(self, cloud)
  for _, piece in ipairs { { "shard", 16 }, { "link", 10 }, { "hand", 1 }, { "asleep", 1 } } do
    self:particles {
      sprite = "art/keeper.json",
      clip = piece[1],
      count = piece[2],
      random_frame = true,
      y = -70,
      w = 40,
      h = 50,
      direction = { -2.6, -0.5 },
      speed = { 80, 240 },
      spin = { -2, 2 },
      gravity = 500,
      drag = 0.8,
      bounce = 0.35,
      life = 3,
      end_color = "#ffffff00",
    }
  end
end

return effects
