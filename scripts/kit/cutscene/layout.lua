-- Where the dialogue box and its answers lie. A tick needs this to wrap text and for the mouse.
local clamp = require "kit.clamp"
local style = require "kit.cutscene.style"
local ui = require "kit.ui"

local MARGIN, PADDING, OPTION_GAP = 8, 8, 2
local SHORTEST_TEXT, MOST_OPTIONS, MOST_ROWS, TALLEST_SHARE = 22, 5, 4, 0.3

local layout = { PADDING = PADDING, OPTION_GAP = OPTION_GAP, OPTION_INDENT = 12, BAR_SHARE = 0.06 }

---The box's width and its text's. They depend on the game's resolution and not on the window, which
---must not change the simulation.
---@param portrait? corbel.Sprite
---@return integer box
---@return integer text
function layout.widths(portrait)
  local w = math.min(style.current.width, ui.resolution() - 2 * MARGIN)
  local taken = portrait and style.current.portrait_size + PADDING or 0
  return w, math.max(1, w - 2 * PADDING - 8 - taken)
end

---@return integer
function layout.rows_to_a_page()
  local row_h = select(2, ui.measure("A"))
  local _, height = ui.resolution()
  return clamp(math.floor(height * TALLEST_SHARE / row_h), 1, MOST_ROWS)
end

---A long list scrolls, with `line.middle` kept near its middle.
---@param line kit.Line
---@return integer first
---@return integer last
---@return number height
function layout.options_in_view(line)
  local options = line.options or {}
  local count = math.min(#options, MOST_OPTIONS, layout.rows_to_a_page() + 1)
  local first = clamp((line.middle or 1) - count // 2, 1, #options - count + 1)
  local height = 0
  for index = first, first + count - 1 do
    height = height + #options[index] * ui.row_height() + OPTION_GAP
  end
  return first, first + count - 1, height
end

---@class kit.BoxLayout: corbel.Rect
---@field text_x integer
---@field text_y integer
---@field text_w integer
---@field options_y integer

---By default the box hangs from the top of the screen, where it hides no one on the floor.
---@param line kit.Line
---@param bars boolean whether to leave room for a letterbox bar
---@param screen_w integer
---@param screen_h integer
---@return kit.BoxLayout
function layout.of(line, bars, screen_w, screen_h)
  local look, w, wrap = style.current, layout.widths(line.portrait)
  local text_h = math.ceil(#line.rows * ui.row_height())
  text_h = text_h + (line.options and line.rows[1] and 2 * OPTION_GAP or 0)
  local least = line.portrait and look.portrait_size + 2 or SHORTEST_TEXT
  local options_h = math.ceil((select(3, layout.options_in_view(line))))
  local h = math.max(least, text_h + options_h) + 2 * PADDING
  local x, bar = (screen_w - w) // 2, bars and math.floor(screen_h * layout.BAR_SHARE) or 0
  local y = look.position == "top" and bar + MARGIN + 4 or screen_h - bar - MARGIN - h
  return {
    x = x,
    y = y,
    w = w,
    h = h,
    text_x = x + PADDING + (line.portrait and look.portrait_size + PADDING or 0),
    text_y = y + PADDING + 1,
    text_w = wrap,
    options_y = y + PADDING + 1 + text_h,
  }
end

---@param line kit.Line
---@param bars boolean
---@param x integer as the pointer is measured
---@param y integer
---@return integer? index of the answer that is there
function layout.option_at(line, bars, x, y)
  local placed = layout.of(line, bars, ui.resolution())
  local first, last = layout.options_in_view(line)
  local top = placed.options_y - 1
  if x < placed.text_x or x >= placed.text_x + placed.text_w or y < top then
    return nil
  end
  for index = first, last do
    top = top + #line.options[index] * ui.row_height() + OPTION_GAP
    if y < top then
      return index
    end
  end
end

return layout
