-- Fire on the floor, where something is about to land.
local BANDS = 5

---@param mark corbel.Point
---@param half_width number
return function(mark, half_width)
  local draw, beat = corbel.draw, 0.75 + 0.25 * math.sin(corbel.tick() / 3)
  local x, w = mark.x - half_width, 2 * half_width
  draw.unlit()
  for band = 1, BANDS do
    draw.rect(x, mark.y - band * band, w, band * band, { 1, 0.45, 0.15, 0.16 * beat })
  end
  draw.rect(x - 1, mark.y - 1, w + 2, 4, "#120e22")
  draw.rect(x, mark.y - 1, w, 3, "#d5363f")
  draw.rect(x, mark.y - 1, w, 2, { 1, 0.9, 0.6, beat })
end
