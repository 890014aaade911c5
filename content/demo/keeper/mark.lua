-- Fire on the floor, where something is about to land.
local BANDS = 5

---@param mark corbel.Point
---@param half_width number
return function(mark, half_width)
  local draw, beat = corbel.draw, 0.75 + 0.25 * math.sin(corbel.tick() / 3)
  local x, w = mark.x - half_width, 2 * half_width
  for band = 1, BANDS do
    local h = 2 * band * band
    draw.rect(x, mark.y - h, w, h, { 1, 0.8, 0.45, 0.2 * beat })
    for _, edge in ipairs { x - 1, x + w } do
      draw.rect(edge, mark.y - h, 1, h, { 1, 1, 0.9, 0.35 * beat })
    end
  end
  draw.rect(x - 1, mark.y - 1, w + 2, 4, "#120e22")
  draw.rect(x, mark.y - 1, w, 3, "#d5363f")
  draw.rect(x, mark.y - 1, w, 2, { 1, 1, 0.9, beat })
end
