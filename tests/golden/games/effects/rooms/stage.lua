-- Shows one effect on each tick.
local draw = corbel.draw

local GREEN = { ["#d5363f"] = "#48b850", ["#842c4e"] = "#20684880" }

local function canvas()
  local function stripes(w, h)
    for x = 0, w, 4 do
      draw.rect(x, 0, 4, h, { x / w, 0.8, 1 - x / w })
    end
    draw.blend("erase")
    draw.circle(24, 24, 8, "#ffffffc0")
    draw.ambient("#606060")
    draw.light(8, 8, { radius = 40 })
  end
  local picture = draw.canvas(48, 48, stripes, function()
    draw.circle(24, 24, 22)
  end)
  draw.sprite(picture, 80, 40, { anchor = "center", angle = 0.3 })
end

local function blends()
  for index, mode in ipairs { "add", "multiply", "screen" } do
    draw.blend(mode)
    draw.circle(index * 40, 24, 18, "#40c0a0c0")
    draw.sprite("kit:hero.json", index * 40, 72, { scale = 1.5 })
  end
end

local function distortions()
  draw.water({ x = 0, y = 56, w = 90, h = 40 }, { color = "#20408080", reflection = 0.7 })
  draw.heat({ x = 10, y = 4, w = 50, h = 44 }, { strength = 3 })
  draw.shock(120, 40, 36, { thickness = 14 })
end

local function palette()
  draw.sprite("kit:hero.json", 90, 80, { scale = 2, palette = GREEN })
end

local SHOWS = {
  { draw = blends },
  { draw = palette },
  { draw = canvas },
  { draw = distortions },
  { grade = { saturation = 0.4, contrast = 1.3, tint = "#ffe0c0" }, vignette = 0.8 },
  { grade = { lut = "moonlight_lut.png", amount = 0.8 } },
  { bloom = { strength = 1.5, radius = 18 } },
  { transition = "iris" },
  {},
  {},
  { transition = "wipe" },
}

local room = { tiles = "..........\n..........\n..........\n..........\n..P.......\n##########" }

function room:update()
  local show = SHOWS[corbel.tick()] or {}
  self:set_effects {
    grade = show.grade or false,
    bloom = show.bloom or false,
    vignette = show.vignette or false,
  }
  if show.transition then
    self:go("stage", { transition = show.transition, fade = 0.12 })
  end
end

function room:draw()
  draw.layer("back")
  for x = 0, 152, 8 do
    draw.rect(x, 0, 8, 96, { 0.1 + x / 320, x % 16 / 40, 0.5 - x / 400 })
  end
  draw.circle(110, 30, 9, "#fff0c0")
  draw.text("Corbel", 20, 30)
  draw.layer("front")
  local show = SHOWS[corbel.tick()] or {}
  if show.draw then
    show.draw()
  end
end

return room
