-- Where a page's parts lie. A tick needs this for the mouse, so it depends only on the state and
-- the game's resolution: never on the window, or on a value that only `draw` may read.
local clamp = require "kit.clamp"
local items = require "kit.menu.items"
local pages = require "kit.menu.pages"
local style = require "kit.menu.style"
local ui = require "kit.ui"

local layout = { CURSOR_ROOM = 12 }

local look = style.values
local MARGIN, GAP, HINT_ROOM, RULE_ROOM = 4, 10, 16, 7
local VALUE_W, CONTROLS_W, ARROWS_W, SLIDER_W, NARROWEST = 60, 100, 22, 60, 60
-- A lower screen has no room for the line of hints.
local HINTS_NEED = 160

---@class kit.MenuLayout: corbel.Rect the panel
---@field page corbel.MenuPage|{ control: function? } with `control`, it acts and draws for itself
---@field rows kit.MenuRow[]
---@field cursor integer 0 if no row can be chosen
---@field first integer the first row that shows
---@field shown integer how many do
---@field line integer a line of text's height
---@field row_h integer
---@field text_y integer
---@field list corbel.Rect the rows that show
---@field slider { x: integer, w: integer }
---@field hints boolean

---@param row kit.MenuRow
---@return integer
local function value_width(row)
  if row.action then
    return CONTROLS_W
  elseif row.steps then
    return SLIDER_W + (row.caption and ARROWS_W or 0)
  end
  local width = 0
  if type(row.value) == "string" then
    width = style.measure(row.value --[[@as string]])
  elseif row.value ~= nil then
    width = VALUE_W - ARROWS_W
  end
  for _, option in ipairs(row.options or {}) do
    width = math.max(width, (style.measure(option)))
  end
  return width + (row.cycles and ARROWS_W or 0)
end

---@param placed kit.MenuLayout
---@param row kit.MenuRow
---@return integer from its left arrow to its right one, for a row that steps through a list
function layout.cycle_width(placed, row)
  return math.floor(math.min(math.max(placed.slider.w, value_width(row)), placed.list.w * 0.6))
end

---@param page corbel.MenuPage
---@param rows kit.MenuRow[]
---@return integer the width that its longest row needs
local function content_width(page, rows)
  local width = page.title and style.measure(page.title) or 0
  for _, row in ipairs(rows) do
    local line = style.measure(row.label) + GAP + value_width(row)
    width = math.max(
      width,
      layout.CURSOR_ROOM + math.max(line, row.detail and style.measure(row.detail) or 0)
    )
  end
  return width + 2 * look.padding
end

---@param rows kit.MenuRow[]
---@param wanted integer
---@return integer cursor that row, or the next that can be chosen
local function usable_cursor(rows, wanted)
  wanted = clamp(wanted, 1, math.max(1, #rows))
  for step = 0, #rows - 1 do
    local index = (wanted + step - 1) % #rows + 1
    if not rows[index].disabled then
      return math.floor(index)
    end
  end
  return 0
end

---@param open kit.OpenPage
---@param left? integer where the resolution lies in the HUD; a tick leaves both out
---@param top? integer
---@return kit.MenuLayout
function layout.of(open, left, top)
  local page, rows, lines = pages.build(open.name, open.argument), {}, 1
  for index, item in ipairs(page) do
    rows[index], lines = items.row_of(item), item.detail and 2 or lines
  end
  local screen_w, screen_h = ui.resolution()
  local _, line = style.measure("Ag")
  local padding, hints = look.padding, look.hints and screen_h >= HINTS_NEED
  local w = math.max(NARROWEST, page.width or look.width, content_width(page, rows))
  w = math.floor(math.min(w, screen_w - 2 * MARGIN))
  local inner_w = math.max(1, w - 2 * padding)

  local title_h = page.title and line + RULE_ROOM or 0
  local text_h = page.text and select(2, style.measure(page.text, inner_w)) + RULE_ROOM or 0
  local frame_h, row_h = title_h + text_h + 2 * padding - 4, lines * line + look.spacing + lines - 1
  local room = screen_h - MARGIN - (hints and HINT_ROOM + MARGIN or MARGIN)
  local shown = math.min(#rows, math.max(1, (room - frame_h) // row_h))
  local h = frame_h + shown * row_h
  local x = math.floor(clamp((page.x or 0.5) * screen_w - w / 2, 0, screen_w - w))
  local y =
    math.floor(math.max(MARGIN, math.min((page.y or 0.5) * screen_h - h / 2, MARGIN + room - h)))
  x, y = x + (left or 0), y + (top or 0)

  local cursor = usable_cursor(rows, open.cursor or page.cursor or 1)
  local first = open.scrolled and open.first
    or clamp(open.first, cursor - shown + 1, cursor > 0 and cursor or #rows)
  local slider_w = math.min(SLIDER_W, inner_w // 3)
  return {
    page = page,
    rows = rows,
    cursor = cursor,
    first = math.floor(clamp(first, 1, #rows - shown + 1)),
    shown = shown,
    x = x,
    y = y,
    w = w,
    h = h,
    line = line,
    row_h = row_h,
    text_y = y + padding - 2 + title_h,
    list = {
      x = x + padding,
      y = y + padding - 2 + title_h + text_h,
      w = inner_w,
      h = shown * row_h,
    },
    slider = { x = x + padding + inner_w - slider_w, w = slider_w },
    hints = hints,
  }
end

return layout
