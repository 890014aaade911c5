-- Nightfall on the summit. `progress` goes from 0, the endless sunset, to 1.
local night = {}

-- The backdrop's pictures are this large, and the summit's fixed view shows the middle of them.
local SKY_W, SKY_H = 720, 460
local SUN_SINKS, MOON_RISES = 110, 130
local MOON_X, MOON_Y = 416, 52 -- in the view, once it has risen

local LAND = { "clouds", "mountains", "far_clouds", "spires", "near_clouds" }

-- The ambient colour at even steps.
local AMBIENTS = {
  { 1, 1, 1 },
  { 0.85, 0.62, 0.68 },
  { 0.48, 0.36, 0.62 },
  { 0.25, 0.31, 0.68 },
}

---@param progress number
---@param from number
---@param to number
---@return number share that rises smoothly from 0 to 1 between those two
local function stage(progress, from, to)
  local share = math.max(0, math.min(1, (progress - from) / (to - from)))
  return share * share * (3 - 2 * share)
end

---@param progress number
---@return number[]
local function ambient_at(progress)
  local place = 1 + progress * (#AMBIENTS - 1)
  local index = math.min(math.floor(place), #AMBIENTS - 1)
  local color = {}
  for channel, from in ipairs(AMBIENTS[index]) do
    color[channel] = from + (AMBIENTS[index + 1][channel] - from) * (place - index)
  end
  return color
end

---Call it from a room's `draw`. It covers the map's backdrop, and darkens everything else.
---@param progress number
function night.draw(progress)
  local draw, view = corbel.draw, corbel.draw.view()
  local left, top = view.x + (view.w - SKY_W) / 2, view.y + (view.h - SKY_H) / 2
  local dark = stage(progress, 0.25, 0.9)
  local ambient = ambient_at(progress)
  draw.ambient(ambient)
  draw.layer("back")
  draw.unlit()
  if dark < 1 then
    local low = stage(progress, 0, 0.6)
    local reddened = { 1, 1 - 0.5 * low, 1 - 0.55 * low }
    draw.sprite("art/sky.png", left, top, { anchor = "top_left", tint = reddened })
    local sunk = top + SUN_SINKS * stage(progress, 0, 1)
    draw.sprite("art/sun.png", left, sunk, { anchor = "top_left", tint = reddened })
  end
  draw.sprite("art/night_sky.png", left, top, { anchor = "top_left", alpha = dark })
  local risen = stage(progress, 0.45, 1)
  local moon_y = view.y + MOON_Y + MOON_RISES * (1 - risen)
  draw.sprite("art/moon.png", view.x + MOON_X, moon_y, { anchor = "center", alpha = risen })
  -- The land is tinted and not lit, because the lanterns do not reach it.
  for _, name in ipairs(LAND) do
    draw.sprite("art/" .. name .. ".png", left, top, { anchor = "top_left", tint = ambient })
  end
end

return night
