-- The poses, dust and sounds of the player's moves. A game's own sprite may lack any clip.
local audio = require "runtime.audio"
local clamp = require "kit.clamp"
local clock = require "runtime.clock"
local damage = require "kit.damage"
local looks = require("runtime.looks").methods
local memory = require "kit.player.memory"
local squash = require "kit.player.squash"
local tuning = require("kit.player.tuning").values

local effects = {}

local SHEET = "kit:effects.json"
local DUST_COLOR, TRAIL_COLOR = "#d8d0c8", "#8fd3ff"
local STEP_TIME, SCRAPE_TIME, BLINK_TIME = 0.27, 0.1, 0.07
local STRAIN_TIME, STRAIN_COLOR = 0.2, "#e43b44"
-- Shares of the jump speed: a landing slower than the first is silent.
local SOFT_LANDING, HARD_LANDING = 0.4, 0.85

---@param self corbel.Player
---@param clip string
---@param fraction number
local function pose(self, clip, fraction)
  if looks.has_clip(self, clip) then
    looks.pose(self, clip, clamp(fraction, 0, 1))
  end
end

---@param self corbel.Player
---@param clip string
---@param x number ahead of the player's feet
local function puff(self, clip, x)
  if tuning.dust then
    looks.particles(self, { sprite = SHEET, clip = clip, x = x, speed = 0, size = tuning.scale })
  end
end

---@param self corbel.Player
---@param x number
---@param y number
---@param count integer
---@param direction number
local function grit(self, x, y, count, direction)
  local scale = tuning.scale
  if tuning.dust then
    looks.particles(self, {
      x = x,
      y = y,
      count = count,
      direction = { direction - 0.9, direction + 0.9 },
      speed = { 10 * scale, 45 * scale },
      life = { 0.15, 0.35 },
      size = { scale, 2 * scale },
      gravity = 60 * scale,
      color = DUST_COLOR,
    })
  end
end

---True once in each period.
---@param period number
---@param dt number
---@return boolean
local function beat(period, dt)
  return clock.time // period ~= (clock.time - dt) // period
end

---@param self corbel.Player
---@param dt number
function effects.footsteps(self, dt)
  if self.wall == 0 and beat(STEP_TIME, dt) then
    audio.play_kit("step", { volume = 0.6, pitch = clock.time // STEP_TIME % 2 == 0 and 1 or 1.12 })
    grit(self, -self.w / 2, -1, 2, -2.4)
  end
end

---@param self corbel.Player
function effects.jump(self)
  audio.play_kit("jump", { pitch = self.grounded and 1 or 1.15 })
  squash.start(-1)
  puff(self, "dust", 0)
end

---@param self corbel.Player
function effects.fly(self)
  pose(self, "in_air", 0.5 + self.vy / (2 * math.max(tuning.jump_speed, 1)))
end

---@param self corbel.Player
---@param speed number
function effects.land(self, speed)
  if speed > SOFT_LANDING * tuning.jump_speed then
    local hard = speed > HARD_LANDING * tuning.jump_speed
    audio.play_kit("land", { volume = hard and 1 or 0.5 })
    squash.start(hard and 1 or 0.5)
    puff(self, hard and "land_dust" or "dust", 0)
  end
end

---@param self corbel.Player
---@param dt number
function effects.scrape(self, dt)
  if beat(SCRAPE_TIME, dt) then
    grit(self, self.w / 2 - 1, -self.h * 0.8, 1, -2.4)
  end
end

---@param self corbel.Player
function effects.wall_jump(self)
  audio.play_kit("wall_jump")
  squash.start(-1)
  grit(self, -self.w / 2, -self.h / 4, 6, 0)
end

---Warns that the player's grip is about to fail.
---@param self corbel.Player
---@param dt number
function effects.strain(self, dt)
  if beat(STRAIN_TIME, dt) then
    looks.flash(self, STRAIN_TIME / 2, STRAIN_COLOR)
    grit(self, self.w / 2 - 1, -self.h * 0.8, 2, -2.4)
  end
end

---The clip follows the height climbed, so the limbs rest when the player does.
---@param self corbel.Player
function effects.climb_ladder(self)
  pose(self, "ladder", -self.y % self.h / self.h)
end

---Draws a dotted line along the dash that is being aimed.
---@param self corbel.Player
---@param x number
---@param y number
function effects.aim(self, x, y)
  for dot = 1, 4 do
    local distance = tuning.dash_speed * tuning.dash_time * dot / 4
    looks.particles(self, {
      x = x * self.facing * distance,
      y = y * distance - self.h / 2,
      speed = 0,
      life = 1.5 * math.max(clock.dt, 0.001),
      size = 2 * tuning.scale,
      color = TRAIL_COLOR,
      end_color = TRAIL_COLOR,
    })
  end
end

---@param self corbel.Player
---@param upright boolean whether it goes straight up or down
function effects.dash(self, upright)
  squash.start(upright and -1 or 1)
  audio.play_kit("dash")
  if self.grounded then
    puff(self, "dust", -self.w / 2)
  end
end

---@param self corbel.Player
---@param x number
---@param y number
function effects.after_image(self, x, y)
  looks.after_image(self, { x = x, y = y })
end

---The player blinks while invulnerable.
---@param self corbel.Player
function effects.blink(self)
  local left = self.state ~= "hurt" and self.state ~= "dead" and damage.shield_left(self) or 0
  local dim = left // BLINK_TIME % 2 == 1
  if dim ~= (memory.dim or false) then
    memory.dim = dim
    looks.set_look(self, { alpha = dim and 0.35 or 1 })
  end
end

return effects
