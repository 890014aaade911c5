-- Canvases that are masked, lit and cut.
local bricks = require "bricks"
local caption = require "caption"

local draw = corbel.draw

---@type corbel.Room
local room = {
  position = { x = 4800, y = 0 },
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

---@param w integer
---@param h integer
local function stripes(w, h)
  for row = 0, h - 1, 4 do
    local turn = (row + corbel.tick()) / 14
    draw.rect(0, row, w, 4, { 0.95, 0.6 + 0.35 * math.sin(turn), 0.45 + 0.35 * math.cos(turn) })
  end
end

---@param w integer
local function lettering(w)
  draw.text("MASK", w / 2, 26, { scale = 4, align = "center" })
end

---@param w integer
---@param h integer
local function portrait(w, h)
  draw.rect(0, 0, w, h, "#c6c2d9")
  draw.sprite("kit:hero.json", w / 2, h - 4, { clip = "idle", scale = 3 })
  draw.ambient("#302858")
  local x = w / 2 + 36 * math.sin(corbel.tick() / 40)
  draw.light(x, 36, { radius = 72, color = "#ffd9a0", intensity = 1.4, bands = 6, shadows = false })
end

---@param w integer
---@param h integer
local function cog(w, h)
  for tooth = 1, 10 do
    local angle = tooth * math.pi / 5
    draw.circle(w / 2 + 35 * math.cos(angle), h / 2 + 35 * math.sin(angle), 7, "#c07828")
  end
  draw.circle(w / 2, h / 2, 35, "#c07828")
  draw.circle(w / 2, h / 2, 31, "#ffcc4a")
  draw.blend("erase")
  draw.circle(w / 2, h / 2, 5)
  for hole = 1, 5 do
    local angle = hole * 2 * math.pi / 5
    draw.circle(w / 2 + 19 * math.cos(angle), h / 2 + 19 * math.sin(angle), 8)
  end
end

function room:draw()
  bricks()
  draw.rect(0, 0, 480, 272, "#1f1a38c0")
  draw.sprite(draw.canvas(128, 96, stripes, lettering), 28, 72)
  draw.rect(185, 69, 110, 102, "#70453a")
  draw.sprite(draw.canvas(104, 96, portrait), 188, 72)
  draw.sprite(draw.canvas(96, 96, cog), 388, 120, { anchor = "center", angle = corbel.tick() / 80 })
  for index, label in ipairs { "masked", "lit", "cut and turned" } do
    draw.text(label, 92 + (index - 1) * 148, 180, { align = "center", outline = "#120e22" })
  end
  caption("11. Canvases", "A canvas is a picture that you draw on, and use as a sprite.")
end

return room
