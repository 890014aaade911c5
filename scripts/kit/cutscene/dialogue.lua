-- A line of dialogue: it is cut into pages, types itself out, and waits for a press or a choice.
-- box.lua draws it.
local audio = require "runtime.audio"
local clamp = require "kit.clamp"
local controls = require "kit.menu.controls"
local editions = require "runtime.editions"
local input = require "runtime.input"
local layout = require "kit.cutscene.layout"
local markup = require "runtime.markup"
local style = require "kit.cutscene.style"
local ui = require "kit.ui"

local dialogue = {}

local TICKS_PER_BLIP = 4
local ADVANCING, CONFIRMING = { "interact", "jump", "attack" }, { "interact", "jump" }
local CLICKING = { controls.PREFIX .. "click" }

---A click needs an action of its own, which a game of edition 0.1 may have no room for.
---@return boolean
function dialogue.takes_mouse()
  return editions.has("game_key", "dialogue")
end

function dialogue.declare_click()
  if dialogue.takes_mouse() then
    controls.declare_click()
  end
end

---@param text string
---@return integer
local function letters_in(text)
  return utf8.len(text) or #text
end

---@class kit.Words a part of a row that has one colour
---@field text string
---@field color? string
---@field through string the row, from its start to the end of these words
---@field letters_before integer in the row

---@class kit.Row
---@field [integer] kit.Words
---@field text string

---@param text string
---@param wrap integer
---@return kit.Row[]
---@return string plain the text without its colours
local function lay_out(text, wrap)
  local plain, changes = markup.split(text)
  local rows, at, change = {}, 1, 0
  for index, row_text in ipairs(ui.lines(plain, wrap)) do
    local row = { text = row_text }
    local first = plain:find(row_text, at, true) or at
    local after = first + #row_text
    at = first
    while at < after do
      while changes[change + 1] and changes[change + 1].at <= at do
        change = change + 1
      end
      local stop = math.min(after, changes[change + 1] and changes[change + 1].at or after)
      row[#row + 1] = {
        text = plain:sub(at, stop - 1),
        color = changes[change] and changes[change].color,
        through = plain:sub(first, stop - 1),
        letters_before = letters_in(plain:sub(first, at - 1)),
      }
      at = stop
    end
    rows[index] = row
  end
  return rows, plain
end

---@class kit.Line one page of what is said
---@field rows kit.Row[]
---@field speaker? string
---@field portrait? corbel.Sprite
---@field clip? string the portrait's
---@field timed boolean it closes without a press
---@field pace number letters to a tick
---@field typing_ticks integer
---@field age integer ticks; a press moves it on to the end of the typing
---@field options? kit.Row[][] to choose from
---@field selected? integer
---@field middle? integer the answer that a long list is scrolled to; pointing leaves it alone
---@field pointer_x? integer where the mouse last was
---@field pointer_y? integer

---Wraps a text, and cuts it into as many pages as it needs.
---@param text string
---@param options corbel.SayOptions
---@return kit.Line[] pages
---@return integer typing_ticks of them all
function dialogue.pages(text, options)
  local rows, plain = lay_out(text, (select(2, layout.widths(options.portrait))))
  local step, pace = layout.rows_to_a_page(), style.current.speed / 60
  local pages, total = {}, 0
  for first = 1, math.max(#rows, 1), step do
    local own, letters = table.move(rows, first, math.min(first + step - 1, #rows), 1, {}), -1
    for _, row in ipairs(own) do
      letters = letters + letters_in(row.text) + 1
    end
    local ticks = math.ceil((#rows > step and letters or letters_in(plain)) / pace)
    pages[#pages + 1] = {
      rows = own,
      speaker = options.speaker,
      portrait = options.portrait,
      clip = options.clip,
      timed = options.seconds ~= nil,
      pace = pace,
      typing_ticks = ticks,
      age = 0,
    }
    total = total + ticks
  end
  return pages, total
end

---@param line kit.Line
---@param texts (string|number)[]
function dialogue.offer(line, texts)
  local wrap = math.max(1, select(2, layout.widths(line.portrait)) - layout.OPTION_INDENT)
  line.options, line.selected = {}, 1
  line.pointer_x, line.pointer_y = controls.pointer()
  for index, text in ipairs(texts) do
    local rows = lay_out(tostring(text), wrap)
    line.options[index] = rows[1] and rows or { { text = "" } }
  end
end

---@param actions string[]
---@return boolean pressed any of them; the press does nothing else
local function take_press(actions)
  local pressed = false
  for _, action in ipairs(actions) do
    if input.pressed(action) then
      pressed = true
      input.consume(action)
    end
  end
  return pressed
end

---@param line kit.Line
---@return boolean moved
local function move_selection(line)
  local step = (take_press { "down" } and 1 or 0) - (take_press { "up" } and 1 or 0)
  step = step ~= 0 and step or -clamp(input.wheel(), -1, 1)
  if step ~= 0 then
    line.selected = (line.selected + step - 1) % #line.options + 1
    line.middle = line.selected
    audio.play_kit("menu_move")
  end
  return step ~= 0
end

---A mouse that lies still selects nothing, so that it does not fight the keys.
---@param line kit.Line
---@param bars boolean
---@return boolean chosen by a click
local function follow_mouse(line, bars)
  local x, y = controls.pointer()
  local clicked = take_press(CLICKING)
  local stirred = clicked or x ~= line.pointer_x or y ~= line.pointer_y
  local index = stirred and layout.option_at(line, bars, x, y)
  line.pointer_x, line.pointer_y = x, y
  if index and index ~= line.selected then
    line.selected = index
    audio.play_kit("menu_move")
  end
  if index and clicked then
    take_press(ADVANCING) -- the same button is usually `attack` too
    return true
  end
  return false
end

---One tick. The first press finishes the typing, and the next dismisses the line.
---@param line kit.Line
---@param bars boolean whether the letterbox bars are shown
---@return boolean dismissed
function dialogue.advance(line, bars)
  local typing = line.age < line.typing_ticks
  if line.options and not typing and dialogue.takes_mouse() and follow_mouse(line, bars) then
    return true
  end
  local moved = line.options and move_selection(line)
  local pressed = take_press(line.options and not typing and CONFIRMING or ADVANCING)
  if typing and line.age % TICKS_PER_BLIP == 0 then
    audio.play_kit("text")
  end
  line.age = (pressed or moved) and typing and line.typing_ticks or line.age + 1
  return pressed and not typing
end

return dialogue
