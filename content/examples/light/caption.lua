local draw = corbel.draw

---Draws a stop's caption.
---@param title string
---@param text string
return function(title, text)
  draw.layer("hud")
  draw.rect(0, 0, draw.size(), 32, "#000000b0")
  draw.text(title, 8, 5, { color = "#f5d250" })
  draw.text(text, 8, 18)
end
