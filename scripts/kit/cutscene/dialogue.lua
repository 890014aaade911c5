-- The dialogue box: a line that types itself out and waits to be dismissed.
local audio = require "runtime.audio"
local clamp = require "kit.clamp"
local input = require "runtime.input"
local palette = require "kit.palette"
local ui = require "kit.ui"

local dialogue = {}

local LETTERS_PER_TICK, TICKS_PER_BLIP = 0.75, 4
local ADVANCING = { "interact", "jump", "attack" }
local WIDEST, MARGIN, PADDING, SHORTEST_TEXT = 360, 8, 8, 22
local MOST_ROWS, TALLEST_SHARE = 4, 0.3

---It goes by the game's resolution, since the window's shape must not change the simulation.
---@return integer box
---@return integer text
local function widths()
  local w = math.min(WIDEST, ui.resolution() - 2 * MARGIN)
  return w, math.max(1, w - 2 * PADDING - 8)
end

---Wraps a text, and cuts it into as many pages as it needs.
---@param text string
---@return string[]
local function paginate(text)
  local rows = ui.lines(text, (select(2, widths())))
  local row_h = select(2, ui.measure("A"))
  local _, height = ui.resolution()
  local step = clamp(math.floor(height * TALLEST_SHARE / row_h), 1, MOST_ROWS)
  local pages = { text }
  for first = 1, #rows > step and #rows or 0, step do
    pages[(first - 1) // step + 1] =
      table.concat(rows, "\n", first, math.min(first + step - 1, #rows))
  end
  return pages
end

---@class kit.Line one page of what is said
---@field text string
---@field speaker? string
---@field timed boolean it goes by itself
---@field typing_ticks integer
---@field age integer ticks; a press moves it on to the end of the typing

---@param text string
---@param options corbel.SayOptions
---@return kit.Line[] pages
---@return integer typing_ticks of them all
function dialogue.pages(text, options)
  local pages, total = {}, 0
  for index, page in ipairs(paginate(text)) do
    pages[index] = {
      text = page,
      speaker = options.speaker,
      timed = options.seconds ~= nil,
      typing_ticks = math.ceil((utf8.len(page) or #page) / LETTERS_PER_TICK),
      age = 0,
    }
    total = total + pages[index].typing_ticks
  end
  return pages, total
end

---One tick. The first press finishes the typing, and the next dismisses the line.
---@param line kit.Line
---@return boolean dismissed
function dialogue.advance(line)
  local pressed = false
  for _, action in ipairs(ADVANCING) do
    if input.pressed(action) then
      pressed = true
      input.consume(action)
    end
  end
  local typing = line.age < line.typing_ticks
  if typing and line.age % TICKS_PER_BLIP == 0 then
    audio.play_kit("text")
  end
  line.age = pressed and typing and line.typing_ticks or line.age + 1
  return pressed and not typing
end

---@param x number
---@param y number
---@param w number
---@param h number
local function panel(x, y, w, h)
  ui.rect(x - 1, y - 1, w + 2, h + 2, palette.ink)
  ui.rect(x, y, w, h, palette.ash)
  ui.rect(x + 1, y + 1, w - 2, h - 2, palette.night)
end

---The box hangs from the top of the screen, where it hides no one who stands on the floor.
---@param line kit.Line
---@param top number
function dialogue.draw(line, top)
  local screen_w = ui.size()
  local w, wrap = widths()
  local x, y = (screen_w - w) // 2, top + MARGIN + 4
  local style = { wrap = wrap, color = palette.white }
  local h = math.max(SHORTEST_TEXT, (select(2, ui.measure(line.text, style)))) + 2 * PADDING
  panel(x, y, w, h)
  if line.speaker then
    local name_w, name_h = ui.measure(line.speaker)
    panel(x + PADDING - 4, y + 4 - name_h, name_w + 8, name_h + 2)
    ui.text(line.speaker, x + PADDING, y + 5 - name_h, { color = palette.gold })
  end
  local typing = line.age < line.typing_ticks
  style.shown = typing and math.floor(line.age * LETTERS_PER_TICK) or nil
  ui.text(line.text, x + PADDING, y + PADDING + 1, style)
  if not typing and not line.timed then
    local tip_x, tip_y = x + w - PADDING, y + h - 5 - line.age // 20 % 2
    for row = 0, 2 do
      ui.rect(tip_x - row, tip_y - row, 2 * row + 1, 1, palette.gold)
    end
  end
end

return dialogue
