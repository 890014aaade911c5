local draw = corbel.draw

local ROOM_W, HORIZON = 480, 176
local SKY =
  { "#1f1a48", "#2e2260", "#4a2a72", "#73357c", "#a8447c", "#d85f6c", "#f08c58", "#fcb860" }
local HILLS = {
  { color = "#8a4070", base = 168, height = 26, waves = 3 },
  { color = "#552c60", base = 184, height = 18, waves = 5 },
}
local STONE, WINDOW = "#2a1c40", "#ffe08a"

---@param left number
local function sky(left)
  local band = (HORIZON - 16) // #SKY
  draw.rect(left, -40, ROOM_W, 56, SKY[1])
  for index, color in ipairs(SKY) do
    local top = 16 + (index - 1) * band
    draw.rect(left, top, ROOM_W, index == #SKY and 200 or band, color)
    draw.rect(left, top - 3, ROOM_W, 1, color)
  end
  for star = 1, 30 do
    draw.rect(left + star * star * 37 % ROOM_W, 34 + star * 53 % 56, 1, 1, "#e8dcff")
  end
  draw.circle(left + 330, 128, 24, "#ffd890")
  draw.circle(left + 330, 128, 21, "#fff6d8")
end

---Each range has a whole number of waves to a room, so it carries on across a join.
---@param left number
local function hills(left)
  for _, range in ipairs(HILLS) do
    local points = { { x = left + ROOM_W, y = 312 }, { x = left, y = 312 } }
    for x = 0, ROOM_W, 8 do
      local turn = x / ROOM_W * 2 * math.pi
      local rise = math.sin(turn * range.waves + 1) * 0.6 + math.sin(turn * 7) * 0.25
      points[#points + 1] = { x = left + x, y = range.base - rise * range.height }
    end
    draw.polygon(points, range.color)
  end
end

---@param x number
---@param top number
---@param w number
local function tower(x, top, w)
  draw.rect(x, top, w, 312 - top, STONE)
  local roof =
    { { x = x - 3, y = top }, { x = x + w / 2, y = top - w }, { x = x + w + 3, y = top } }
  draw.polygon(roof, STONE)
  for y = top + 10, HORIZON, 22 do
    draw.rect(x + w / 2 - 2, y, 4, 8, WINDOW)
  end
end

---Fills the view with a castle at sunset, which has colours for the effects to work on.
return function()
  local view = draw.view()
  draw.layer("back")
  for left = view.x // ROOM_W * ROOM_W, view.x + view.w - 1, ROOM_W do
    sky(left)
    hills(left)
    draw.rect(left + 104, 158, 80, 154, STONE)
    tower(left + 92, 124, 18)
    tower(left + 128, 96, 24)
    tower(left + 176, 136, 16)
  end
  draw.layer("front")
end
