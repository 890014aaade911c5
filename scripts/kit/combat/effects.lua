-- The particles of a fight.
local native = require "native"
local palette = require "kit.palette"

local effects = {}

local SHEET = "kit:effects.json"

---@param size integer
---@return corbel.Sprite
local function centred(size)
  return { sheet = SHEET, pivot = { x = size // 2, y = size // 2 } }
end

local SPRITES = { spark = centred(32), burst = centred(48), chunk = centred(8) }
local UPWARD = { -2.7, -0.45 }

---Plays one of the kit's effect clips in place.
---@param clip string
---@param x number
---@param y number
---@param facing? integer
function effects.show(clip, x, y, facing)
  local sprite = SPRITES[clip] or SHEET
  native.particles_emit { x = x, y = y, sprite = sprite, clip = clip, speed = 0, facing = facing }
end

---@param x number
---@param y number
---@param direction integer the side to which the blow goes on
function effects.spark(x, y, direction)
  effects.show("spark", x, y, direction)
  native.particles_emit {
    x = x,
    y = y,
    count = 6,
    facing = direction,
    direction = { -0.9, 0.5 },
    speed = { 90, 220 },
    drag = 6,
    life = { 0.15, 0.3 },
    size = { 1, 2 },
    color = palette.cream,
  }
end

---Scatters chunks and drops from all over an entity, as it dies.
---@param entity corbel.Entity
---@param color corbel.Color of the drops
function effects.burst(entity, color)
  local x, y = entity.x, entity.y - entity.h / 2
  local function scatter(options)
    options.x, options.y, options.w, options.h = x, y, entity.w / 2, entity.h / 2
    options.direction, options.gravity = UPWARD, 600
    native.particles_emit(options)
  end
  effects.show("burst", x, y)
  scatter {
    count = 6,
    sprite = SPRITES.chunk,
    clip = "chunk",
    random_frame = true,
    speed = { 90, 200 },
    spin = { -12, 12 },
    bounce = 0.4,
    life = { 0.8, 1.3 },
  }
  scatter {
    count = 18,
    color = color,
    size = { 1, 3 },
    speed = { 60, 220 },
    bounce = 0.1,
    life = { 0.5, 1 },
  }
end

return effects
