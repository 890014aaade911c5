-- One tick of the open page: moves its cursor, and acts on its rows.
local audio = require "runtime.audio"
local clamp = require "kit.clamp"
local game = require "runtime.game"
local items = require "kit.menu.items"
local layout = require "kit.menu.layout"
local stack = require "kit.menu.stack"

local navigation = {}

-- How far outside a slider, or the list, a click still counts.
local SLACK = 4

---@param open kit.OpenPage
---@param placed kit.MenuLayout
---@param index integer
local function move_to(open, placed, index)
  if index ~= placed.cursor and not placed.rows[index].disabled then
    open.cursor, placed.cursor, open.scrolled = index, index, nil
    audio.play_kit("menu_move")
  end
end

---@param open kit.OpenPage
---@param placed kit.MenuLayout
---@param first number
local function scroll_to(open, placed, first)
  open.scrolled = true
  open.first = math.floor(clamp(first, 1, #placed.rows - placed.shown + 1))
  open.cursor = math.floor(clamp(placed.cursor, open.first, open.first + placed.shown - 1))
end

---Past the last row that can be chosen, it scrolls to show the rest.
---@param open kit.OpenPage
---@param placed kit.MenuLayout
---@param direction integer
---@param wraps boolean
local function step(open, placed, direction, wraps)
  local count = #placed.rows
  for distance = 1, count - 1 do
    local index = placed.cursor + direction * distance
    if not wraps and (index < 1 or index > count) then
      break
    end
    index = (index - 1) % count + 1
    if not placed.rows[index].disabled then
      return move_to(open, placed, index)
    end
  end
  scroll_to(open, placed, placed.first + direction)
end

---@param placed kit.MenuLayout
---@param intent kit.MenuIntent
---@return integer? index of the row under the pointer
---@return boolean? on_bar it is over the scroll bar instead
local function pointed_at(placed, intent)
  local list, x, y = placed.list, intent.pointer_x, intent.pointer_y
  if y < list.y or y >= list.y + list.h or x < placed.x or x >= placed.x + placed.w then
    return nil
  elseif placed.shown < #placed.rows and x > list.x + list.w + 1 then
    return nil, true
  end
  return placed.first + math.floor((y - list.y) // placed.row_h)
end

---@param open kit.OpenPage
---@param placed kit.MenuLayout
---@param intent kit.MenuIntent
local function drag(open, placed, intent)
  local held = assert(open.drag)
  local row = placed.rows[held.row]
  if not held.row then
    local share = (intent.pointer_y - placed.list.y) / placed.list.h
    scroll_to(open, placed, share * #placed.rows - placed.shown / 2 + 1.5)
  elseif row and row.set then
    local share = clamp((intent.pointer_x - placed.slider.x) / (placed.slider.w - 1), 0, 1)
    share = math.floor(share * row.steps + 0.5) / row.steps
    if share ~= held.share then
      held.share = share
      row.set(game.self, share)
      audio.play_kit("menu_move")
    end
  end
end

---@param row kit.MenuRow
---@param direction integer
local function adjust(row, direction)
  if row.adjust then
    row.adjust(game.self, direction)
    audio.play_kit("menu_move")
  end
end

---@param row kit.MenuRow
local function choose(row)
  if items.choose(row, game.self) then
    audio.play_kit("menu_select")
  end
end

---@param open kit.OpenPage
---@param placed kit.MenuLayout
---@param intent kit.MenuIntent
local function click(open, placed, intent)
  local index, on_bar = pointed_at(placed, intent)
  local row = placed.rows[index]
  if row and not row.disabled then
    move_to(open, placed, index --[[@as integer]])
    local from_right = placed.list.x + placed.list.w - intent.pointer_x
    local arrow = layout.cycle_width(placed, row)
    if row.set and intent.pointer_x >= placed.slider.x - SLACK then
      open.drag = { row = index }
    elseif row.cycles and from_right > arrow / 2 and from_right <= arrow + SLACK then
      adjust(row, -1)
    else
      choose(row)
    end
  elseif on_bar then
    open.drag = {}
  end
  if open.drag then
    drag(open, placed, intent)
  end
end

---@param open kit.OpenPage
---@param intent kit.MenuIntent
function navigation.update(open, intent)
  local placed = layout.of(open)
  local row = placed.rows[placed.cursor]
  open.first, open.drag = placed.first, intent.dragging and open.drag or nil
  if intent.back then
    if placed.page.closes ~= false then
      audio.play_kit("menu_move", { pitch = 0.75 })
      stack.back()
    end
  elseif placed.page.control then
    placed.page.control(open, intent)
  elseif open.drag then
    drag(open, placed, intent)
  elseif intent.click then
    click(open, placed, intent)
  elseif intent.confirm and row then
    choose(row)
  elseif intent.y ~= 0 and row then
    step(open, placed, intent.y, not intent.repeating)
  elseif intent.x ~= 0 and row and (row.steps or not intent.repeating) then
    adjust(row, intent.x)
  elseif intent.wheel ~= 0 or intent.y ~= 0 then
    scroll_to(open, placed, placed.first - intent.wheel + intent.y)
  elseif intent.moved_x ~= 0 or intent.moved_y ~= 0 then
    move_to(open, placed, pointed_at(placed, intent) or placed.cursor)
  end
end

return navigation
