-- Ghostly fire on the floor, where something is about to land.
local FLAME = {
  { share = 1, color = "#d5363f70" },
  { share = 0.6, color = "#f08c2e90" },
  { share = 0.28, color = "#fee4acb0" },
}

---@param mark corbel.Point
---@param half_width number
return function(mark, half_width)
  local draw, beat = corbel.draw, 0.75 + 0.25 * math.sin(corbel.tick() / 3)
  local x, w = mark.x - half_width, 2 * half_width
  -- Tongues of flame, each of which flickers at its own pace.
  for left = 0, w - 2, 2 do
    local flicker = math.sin(corbel.tick() / (3 + left % 3) + left * 1.7)
    local h = 12 + 14 * math.sin(math.pi * (left + 1) / w) + 5 * flicker
    for _, layer in ipairs(FLAME) do
      local height = math.floor(h * layer.share)
      draw.rect(x + left, mark.y - height, 2, height, layer.color)
    end
  end
  draw.rect(x - 1, mark.y - 1, w + 2, 4, "#120e22")
  draw.rect(x, mark.y - 1, w, 3, "#d5363f")
  draw.rect(x, mark.y - 1, w, 2, { 1, 1, 0.9, beat })
end
