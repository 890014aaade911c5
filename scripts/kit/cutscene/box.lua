-- Draws a line of dialogue: its box, the speaker's name and portrait, its words and any choice.
local clamp = require "kit.clamp"
local dialogue = require "kit.cutscene.dialogue"
local palette = require "kit.palette"
local style = require "kit.cutscene.style"
local ui = require "kit.ui"

local box = {}

local MARGIN, PADDING, INDENT = dialogue.MARGIN, dialogue.PADDING, dialogue.OPTION_INDENT
local SHORTEST_TEXT, OPTION_GAP, MOST_OPTIONS = 22, 2, 5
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

---A long list scrolls, with the selection kept near its middle.
---@param line kit.Line
---@return integer first
---@return integer last
---@return number height
local function options_in_view(line)
  local options = line.options or {}
  local count = math.min(#options, MOST_OPTIONS, dialogue.rows_to_a_page() + 1)
  local first = clamp((line.selected or 1) - count // 2, 1, #options - count + 1)
  local height = 0
  for index = first, first + count - 1 do
    height = height + #options[index] * ui.row_height() + OPTION_GAP
  end
  return first, first + count - 1, height
end

---@param line kit.Line
---@param x number
---@param y number
---@param w number
local function draw_options(line, x, y, w)
  local first, last = options_in_view(line)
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

---By default the box hangs from the top of the screen, where it hides no one on the floor.
---@param line kit.Line
---@param bar number the height of a letterbox bar
function box.draw(line, bar)
  local look, screen_w, screen_h = style.current, ui.size()
  local w, wrap = dialogue.widths(line.portrait)
  local text_h = math.ceil(#line.rows * ui.row_height())
  text_h = text_h + (line.options and line.rows[1] and 2 * OPTION_GAP or 0)
  local least = line.portrait and look.portrait_size + 2 or SHORTEST_TEXT
  local h = math.max(least, text_h + math.ceil((select(3, options_in_view(line))))) + 2 * PADDING
  local x = (screen_w - w) // 2
  local y = look.position == "top" and bar + MARGIN + 4 or screen_h - bar - MARGIN - h
  panel(x, y, w, h)
  if look.ornate and not look.draw_panel then
    draw_corners(x, y, w, h)
  end
  if line.speaker then
    draw_speaker(line.speaker, x + PADDING, y)
  end
  local left, top = x + PADDING, y + PADDING + 1
  if line.portrait then
    draw_portrait(line, left, top)
    left = left + look.portrait_size + PADDING
  end
  local typing = line.age < line.typing_ticks
  draw_rows(line.rows, left, top, look.color, typing and line.age * line.pace // 1 or ALL)
  if not typing and line.options then
    draw_options(line, left, top + text_h, wrap)
  elseif not typing and not line.timed then
    draw_arrow(x + w - PADDING, y + h - 5 - line.age // 20 % 2, 0, 1)
  end
end

return box
