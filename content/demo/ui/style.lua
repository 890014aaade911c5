-- The look that the HUD, dialogue, signs and menus share: gilt frames on ink.
local draw = corbel.draw

local style = {
  ART = "art/interface.json",
  INK = "#120e22",
  TEXT = "#f8f4ec",
  DIM = "#b3a6c4",
  CREAM = "#fee4ac",
  GOLD = "#ffcc4a",
  BRONZE = "#ad7246",
  UMBER = "#70453a",
}

local FILL, GLOW, PLATE = "#17122bf4", "#6846800b", "#492850"
local SMALLEST_PANEL, NARROWEST_WITH_CREST, GLOW_BANDS = 20, 120, 5

---@param clip string
---@param x number
---@param y number
---@param options? corbel.SpriteOptions
function style.ornament(clip, x, y, options)
  options = options or {}
  options.clip = clip
  draw.sprite(style.ART, x, y, options)
end

---@param color string as "#rrggbb"
---@param opacity number
---@return string
function style.faded(color, opacity)
  return ("%s%02x"):format(color, math.floor(math.max(0, math.min(opacity, 1)) * 255))
end

---A gilt edge just inside a box, with ink around it.
---@param x number
---@param y number
---@param w number
---@param h number
function style.frame(x, y, w, h)
  draw.rect(x - 1, y - 1, w + 2, h + 2, style.INK, "outline")
  draw.rect(x, y, w, h, style.BRONZE, "outline")
  draw.rect(x, y, w, 1, style.GOLD)
  draw.rect(x + 1, y + 1, w - 2, h - 2, style.INK, "outline")
end

---A name plate, with a stud at each end.
---@param x number
---@param y number
---@param w number
---@param h number
function style.plate(x, y, w, h)
  draw.rect(x - 3, y, w + 6, h, PLATE)
  style.frame(x - 3, y - 1, w + 6, h + 1)
  style.ornament("stud", x - 4, y + h // 2 - 1)
  style.ornament("stud", x + w + 3, y + h // 2 - 1)
end

---A framed box. One that is too low for the corners, such as a speaker's name, is a plate.
---@param x number
---@param y number
---@param w number
---@param h number
function style.panel(x, y, w, h)
  if h < SMALLEST_PANEL then
    return style.plate(x, y, w, h)
  end
  draw.rect(x + 1, y + h, w - 2, 3, "#00000048")
  draw.rect(x, y, w, h, FILL)
  for band = 1, GLOW_BANDS do
    local height = math.min(h, 80) * band // (GLOW_BANDS + 1)
    draw.rect(x, y + h - height, w, height, GLOW)
  end
  style.frame(x, y, w, h)
  for corner = 0, 3 do
    local left, top = x + 4 + corner % 2 * (w - 9), y + 4 + corner // 2 * (h - 9)
    style.ornament("corner", left, top, { frame = corner + 1 })
  end
end

---A line that fades toward both ends.
---@param x number its middle
---@param y number
---@param reach number
---@param opacity number
function style.rule(x, y, reach, opacity)
  for step = 1, 4 do
    local half = reach * (step + 2) // 6
    draw.rect(x - half, y, 2 * half + 1, 1, style.faded(style.GOLD, opacity * 0.4))
    draw.rect(x - half, y + 1, 2 * half + 1, 1, style.faded(style.INK, opacity * 0.3))
  end
end

---Outlined text, centred on x.
---@param text string
---@param x number
---@param y number
---@param color? corbel.Color
function style.caption(text, x, y, color)
  draw.text(text, x, y, { align = "center", color = color or style.TEXT, outline = style.INK })
end

---Large gilt letters, centred on x.
---@param text string
---@param x number
---@param y number
---@param opacity number
function style.heading(text, x, y, opacity)
  local look = { align = "center", scale = 2 }
  local w, h = draw.measure(text, look)
  -- On a canvas the outline and the two golds fade as one picture.
  local picture = draw.canvas(w + 8, h + 8, function(width)
    look.color = style.INK
    for around = 0, 11 do
      draw.text(text, width // 2 + around % 3 - 1, 1 + around // 3, look)
    end
    for band, color in ipairs { style.CREAM, style.GOLD, "#f08c2e" } do
      draw.clip { x = 0, y = ({ 0, 12, 18 })[band], w = width, h = h }
      look.color = color
      draw.text(text, width // 2, 2, look)
    end
  end)
  draw.sprite(picture, x - (w + 8) // 2, y - 2, { anchor = "top_left", alpha = opacity })
end

---For `dialogue` in game.lua.
---@type corbel.DialogueStyle
style.dialogue = {
  accent = style.GOLD,
  border = style.BRONZE,
  width = 340,
  draw_panel = function(box)
    style.panel(box.x, box.y, box.w, box.h)
  end,
}

---For `menu_style` in game.lua.
---@type corbel.MenuStyle
style.menus = {
  dim = style.DIM,
  border = style.UMBER,
  highlight = PLATE,
  padding = 14,
  spacing = 3,
  map_room = "#5a3c74",
  map_here = "#955a8c",
  map_ground = "#2f2a52",
  map_ledge = style.CREAM,
  draw_panel = function(box)
    style.panel(box.x, box.y, box.w, box.h)
    if box.w >= NARROWEST_WITH_CREST then
      style.ornament("crest", box.x + box.w // 2, box.y - 2)
    end
  end,
}

return style
