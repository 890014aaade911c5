-- The backdrop of the kit's title screen.
local grades = require "grades"
local menu = require "kit.menu"
local style = require "ui.style"

local room = {
  map = "maps/title.tmx",
  player = false,
  hud = false,
  weather = "leaves",
  effects = grades.wilds,
}

local ROW_H = 15
local SHINE_TICKS, SHINE_SPEED, SHINE_W = 300, 4, 7

---A glint crosses the gilding now and then.
---@param x integer
---@param y integer
local function draw_logo(x, y)
  local draw, look = corbel.draw, { clip = "logo" }
  draw.sprite("art/sprites.json", x, y, look)
  look.flash = "#ffffff90"
  local sweep = corbel.tick() % SHINE_TICKS * SHINE_SPEED - 120
  for row = 0, sweep < 120 and 16 or -1 do
    draw.clip { x = x + sweep + 2 * row, y = y - 4 * (row + 1), w = SHINE_W, h = 4 }
    draw.sprite("art/sprites.json", x, y, look)
  end
  draw.clip()
end

function room:draw()
  local page = menu.current()
  if page and page ~= "title" then
    return
  end
  local width, height = corbel.draw.size()
  local middle = width // 2
  corbel.draw.layer("hud")
  draw_logo(middle, 74)
  style.caption(corbel.text("title.credit"), middle + 56, 57, style.CREAM)
  style.rule(middle, height - 21, 150, 1)
  style.ornament("stud", middle, height - 21)
  style.caption(corbel.text("title.premise"), middle, height - 16, style.CREAM)
end

-- A page's own panel would also shade the sunset, so this one is drawn behind a bare page.
menu.page("title", function(page)
  page.y = 0.68
  page.draw = function()
    local width, height = corbel.draw.size()
    local h = ROW_H * #page + 18
    local y = math.floor(height * page.y) - h // 2
    style.panel(width // 2 - 48, y, 96, h)
    style.ornament("crest", width // 2, y - 2)
  end
end)

return room
