local draw = corbel.draw

local SQUARE = 64

-- Against a plain background, you could not tell whether the view moves.
local function draw_backdrop()
  local view = draw.view()
  draw.layer("back")
  for row = view.y // SQUARE, (view.y + view.h) // SQUARE do
    for column = view.x // SQUARE, (view.x + view.w) // SQUARE do
      draw.rect(column * SQUARE + 2, row * SQUARE + 2, SQUARE - 4, SQUARE - 4, "#23263b")
    end
  end
end

---Draws a stop's backdrop, its caption, and the name of the live camera.
---@param title string
---@param text string
return function(title, text)
  draw_backdrop()
  local width = draw.size()
  draw.layer("hud")
  draw.rect(0, 0, width, 32, "#000000b0")
  draw.text(title, 8, 5, { color = "#f5d250" })
  draw.text(text, 8, 18)
  local live, weight = corbel.camera.live()
  local status = weight and ("%s, weight %.2f"):format(live, weight) or live
  draw.text(status, width - 8, 5, { color = "#59d6f0", align = "right" })
end
