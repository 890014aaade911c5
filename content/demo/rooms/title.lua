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

function room:draw()
  local draw = corbel.draw
  draw.layer("hud")
  draw.sprite("art/sprites.json", 240, 74, { clip = "logo" })
  style.caption(corbel.text("title.credit"), 296, 57)
  draw.rect(0, 253, 480, 17, style.INK)
  if menu.current() == "title" then
    style.caption(corbel.text("title.premise"), 240, 255)
  end
end

return room
