local draw = corbel.draw

local SHARDS = { { -6, 11, -4 }, { 6, 14, 4 }, { 0, 22, 0 } }

---@type corbel.Kind
local crystal = { w = 16, h = 22, color = "#50d8ff", label = "" }

function crystal:draw()
  for _, shard in ipairs(SHARDS) do
    local x, top, lean = self.x + shard[1], self.y - shard[2], shard[3]
    local tip, foot = { x = x + lean, y = top }, { x = x, y = self.y }
    draw.polygon({
      { x = x - 3, y = self.y },
      { x = x + lean - 4, y = top + 5 },
      tip,
      { x = x + lean + 4, y = top + 5 },
      { x = x + 3, y = self.y },
    }, self.color)
    draw.polygon(
      { foot, tip, { x = x + lean + 4, y = top + 5 }, { x = x + 3, y = self.y } },
      "#ffffff70"
    )
  end
  draw.unlit()
  draw.text(self.label, self.x, self.y - 38, { align = "center", color = "#c8c8e0" })
end

return crystal
