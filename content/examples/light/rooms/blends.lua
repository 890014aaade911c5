-- Blend modes on shapes and particles.
local bricks = require "bricks"
local caption = require "caption"

local draw = corbel.draw

local LIGHTS, INKS = { "#e02838", "#28c848", "#3048f0" }, { "#40d8f0", "#f060c8", "#f8e040" }
local PANELS = {
  { mode = "normal", paper = "#1f1a38", inks = LIGHTS },
  { mode = "add", paper = "#1f1a38", inks = LIGHTS },
  { mode = "screen", paper = "#1f1a38", inks = LIGHTS },
  { mode = "multiply", paper = "#f8f4ec", inks = INKS },
}

---@type corbel.Room
local room = {
  position = { x = 3840, y = 0 },
  tiles = [[
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..P...........................
    ##############################
    ##############################
  ]],
}

function room:enter()
  self:every(0.03, function()
    self:particles {
      x = 240,
      y = 236,
      w = 10,
      speed = { 20, 50 },
      direction = { -1.9, -1.25 },
      life = { 0.5, 0.9 },
      size = 9,
      growth = 0.2,
      color = "#d04810",
      blend = "add",
    }
  end)
end

function room:draw()
  bricks()
  draw.blend("multiply")
  draw.rect(0, 0, 480, 272, "#5a5478")
  for index, panel in ipairs(PANELS) do
    local x = 66 + (index - 1) * 116
    draw.blend("normal")
    draw.rect(x - 51, 59, 102, 102, "#120e22")
    draw.rect(x - 49, 61, 98, 98, panel.paper)
    draw.text(panel.mode, x, 166, { align = "center", outline = "#120e22" })
    draw.blend(panel.mode)
    for disc, color in ipairs(panel.inks) do
      local angle = disc * 2 * math.pi / 3 + corbel.tick() / 90
      draw.circle(x + 16 * math.sin(angle), 110 - 16 * math.cos(angle), 26, color)
    end
  end
  draw.blend("normal")
  caption("9. Blend modes", "For shapes, sprites, particles and Tiled's layers.")
end

return room
