---Draws a stop's caption, and the name of the live camera, over the top of the screen.
---@param title string
---@param text string
return function(title, text)
  local draw = corbel.draw
  local width = draw.size()
  draw.layer("hud")
  draw.rect(0, 0, width, 32, "#000000b0")
  draw.text(title, 8, 5, { color = "#f5d250" })
  draw.text(text, 8, 18)
  local live, weight = corbel.camera.live()
  local status = weight and ("%s, weight %.2f"):format(live, weight) or live
  draw.text(status, width - 8, 5, { color = "#59d6f0", align = "right" })
end
