-- Draws a line of dialogue: its box, the speaker's name and portrait, its words and any choice.
local dialogue = require "kit.cutscene.dialogue"
local layout = require "kit.cutscene.layout"
local palette = require "kit.palette"
local style = require "kit.cutscene.style"
local ui = require "kit.ui"

local box = {}

local PADDING, INDENT, OPTION_GAP = layout.PADDING, layout.OPTION_INDENT, layout.OPTION_GAP
local SHADE, SHEEN = "#00000050", "#ffffff14"
local ALL = math.maxinteger

---A rectangle without its four corner pixels.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color corbel.Color
local function rounded(x, y, w, h, color)
  ui.rect(x + 1, y, w - 2, 1, color)
  ui.rect(x, y + 1, w, h - 2, color)
  ui.rect(x + 1, y + h - 1, w - 2, 1, color)
end

---@param x number
---@param y number
---@param w number
---@param h number
---@param color corbel.Color
local function outline(x, y, w, h, color)
  local cut = style.current.ornate and 1 or 0
  ui.rect(x + cut, y, w - 2 * cut, 1, color)
  ui.rect(x + cut, y + h - 1, w - 2 * cut, 1, color)
  ui.rect(x, y + 1, 1, h - 2, color)
  ui.rect(x + w - 1, y + 1, 1, h - 2, color)
end

---@param x number
---@param y number
---@param w number
---@param h number
local function panel(x, y, w, h)
  local look, pixels = style.current, ui.unit()
  if look.draw_panel then
    return look.draw_panel { x = x * pixels, y = y * pixels, w = w * pixels, h = h * pixels }
  end
  if look.ornate then
    rounded(x, y + h, w, 3, SHADE)
    ui.rect(x, y, 1, 1, palette.ink)
    ui.rect(x + w - 1, y, 1, 1, palette.ink)
    ui.rect(x, y + h - 1, 1, 1, palette.ink)
    ui.rect(x + w - 1, y + h - 1, 1, 1, palette.ink)
  end
  outline(x - 1, y - 1, w + 2, h + 2, palette.ink)
  outline(x, y, w, h, look.border)
  ui.rect(x + 1, y + 1, w - 2, h - 2, look.background)
  if look.ornate then
    outline(x + 2, y + 2, w - 4, h - 4, SHEEN)
  end
end

---@param x number
---@param y number
---@param w number
---@param h number
local function draw_corners(x, y, w, h)
  local accent = style.current.accent
  for _, left in ipairs { true, false } do
    for _, top in ipairs { true, false } do
      ui.rect(left and x + 1 or x + w - 6, top and y or y + h - 1, 5, 1, accent)
      ui.rect(left and x or x + w - 1, top and y + 1 or y + h - 6, 1, 5, accent)
      ui.rect(left and x + 1 or x + w - 2, top and y + 1 or y + h - 2, 1, 1, accent)
    end
  end
end

---@param name string
---@param x number
---@param y number the box's top
local function draw_speaker(name, x, y)
  local look = style.current
  local w, h = ui.measure(name)
  local color = look.accent
  if look.ornate and not look.draw_panel then
    x, color = x + 6, palette.ink
    rounded(x - 6, y + 3 - h, w + 11, h + 3, palette.ink)
    rounded(x - 5, y + 4 - h, w + 9, h + 1, look.accent)
  else
    panel(x - 4, y + 4 - h, w + 8, h + 2)
  end
  ui.text(name, x, y + 5 - h, { color = color })
end

---@param line kit.Line
---@param x number
---@param y number
local function draw_portrait(line, x, y)
  local size, pixels = style.current.portrait_size, ui.unit()
  if not style.current.draw_panel then
    ui.rect(x, y, size, size, SHADE)
    outline(x - 1, y - 1, size + 2, size + 2, style.current.border)
  end
  corbel.draw.clip { x = x * pixels, y = y * pixels, w = size * pixels, h = size * pixels }
  corbel.draw.sprite(line.portrait, (x + size // 2) * pixels, (y + size // 2) * pixels, {
    anchor = "center",
    clip = line.clip,
    time = math.min(line.age, line.typing_ticks) % math.max(line.typing_ticks, 1) / 60,
    scale = pixels,
  })
  corbel.draw.clip()
end

---@param rows kit.Row[]
---@param x number
---@param y number
---@param color corbel.Color of words that have none
---@param letters number how many are shown
local function draw_rows(rows, x, y, color, letters)
  local row_h = ui.row_height()
  for index, row in ipairs(rows) do
    for _, words in ipairs(row) do
      local left = x + ui.width(words.through) - ui.width(words.text)
      ui.text(words.text, left, y + (index - 1) * row_h, {
        color = words.color and (style.word_color(words.color) or style.current.accent) or color,
        shadow = style.current.ornate and SHADE or nil,
        shown = math.max(0, letters - words.letters_before),
      })
    end
    letters = letters - (utf8.len(row.text) or #row.text) - 1
  end
end

---@param x number of its tip
---@param y number
---@param dx integer the way that it points
---@param dy integer
local function draw_arrow(x, y, dx, dy)
  for back = 0, 2 do
    local across, down = math.abs(dy) * back, math.abs(dx) * back
    local left, top = x - dx * back - across, y - dy * back - down
    ui.rect(left, top, 2 * across + 1, 2 * down + 1, style.current.accent)
  end
end

---@param line kit.Line
---@param x number
---@param y number
---@param w number
local function draw_options(line, x, y, w)
  local first, last = layout.options_in_view(line)
  if first > 1 then
    draw_arrow(x + w + 5, y + 2, 0, -1)
  end
  for index = first, last do
    local rows, selected = line.options[index], index == line.selected
    local h = #rows * ui.row_height()
    if selected then
      rounded(x, y - 1, w, h + 1, SHEEN)
      draw_arrow(x + 6 + line.age // 20 % 2, y + ui.row_height() // 2 - 1, 1, 0)
    end
    local color = selected and style.current.accent or style.current.color
    draw_rows(rows, x + INDENT, y, color, ALL)
    y = y + h + OPTION_GAP
  end
  if last < #line.options then
    draw_arrow(x + w + 5, y - 5, 0, 1)
  end
end

---@param line kit.Line
---@param bars boolean
function box.draw(line, bars)
  local look, left, top = style.current, 0, 0
  local placed
  -- Where it takes the mouse, it lies within the resolution, as the pointer is measured.
  if dialogue.takes_mouse() then
    placed, left, top = layout.of(line, bars, ui.resolution()), ui.margins()
  else
    placed = layout.of(line, bars, ui.size())
  end
  local x, y, w, h = left + placed.x, top + placed.y, placed.w, placed.h
  local text_x, text_y = left + placed.text_x, top + placed.text_y
  panel(x, y, w, h)
  if look.ornate and not look.draw_panel then
    draw_corners(x, y, w, h)
  end
  if line.speaker then
    draw_speaker(line.speaker, x + PADDING, y)
  end
  if line.portrait then
    draw_portrait(line, x + PADDING, text_y)
  end
  local typing = line.age < line.typing_ticks
  draw_rows(line.rows, text_x, text_y, look.color, typing and line.age * line.pace // 1 or ALL)
  if not typing and line.options then
    draw_options(line, text_x, top + placed.options_y, placed.text_w)
  elseif not typing and not line.timed then
    local inset = look.draw_panel and PADDING // 2 or 0 -- its corners may be decorated
    draw_arrow(x + w - PADDING - inset, y + h - 5 - inset - line.age // 20 % 2, 0, 1)
  end
end

return box
