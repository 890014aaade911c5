-- Draws the open page.
local clamp = require "kit.clamp"
local controls = require "kit.menu.controls"
local drawing = require "runtime.drawing"
local game = require "runtime.game"
local layout = require "kit.menu.layout"
local style = require "kit.menu.style"
local ui = require "kit.ui"
local words = require "kit.menu.words"

local view = {}

local look = style.values
local GAP, BUTTON_H, CONTROLS_SHOWN, MOST_NOTCHES = 3, 13, 2, 12

---A control's picture is of one size, so a larger screen gets its name instead.
---@param name string an action or a control
---@param x? integer without it, nothing is drawn
---@param middle? integer
---@return integer w
local function button(name, x, middle)
  if style.unit() == 1 then
    return (corbel.draw.button(name, x, x and middle - BUTTON_H // 2))
  end
  local label = corbel.input.label(name)
  local w, h = style.measure(label)
  if x then
    ui.rect(x, middle - BUTTON_H // 2, w + 6, BUTTON_H, look.panel)
    style.outline(x, middle - BUTTON_H // 2, w + 6, BUTTON_H, look.dim)
    style.text(label, x + 3, middle - h // 2, { color = look.text })
  end
  return w + 6
end

---A line at the foot of the screen that says what the controls do.
---@param hints string[][] each an action and a text
function view.hints(hints)
  local screen_w, screen_h = ui.size()
  local width, middle = -4 * GAP, screen_h - 11
  for _, hint in ipairs(hints) do
    width = width + button(hint[1]) + style.measure(hint[2]) + 5 * GAP
  end
  local x = (screen_w - width) // 2
  for _, hint in ipairs(x >= 0 and hints or {}) do
    local w, h = style.measure(hint[2])
    x = x + button(hint[1], x, middle) + GAP
    style.text(hint[2], x, middle - h // 2, { color = look.dim, outline = look.panel })
    x = x + w + 4 * GAP
  end
end

---Each of these draws a row's value, and returns its left edge.
---@alias kit.ValueDrawer fun(at: kit.MenuLayout, row: table, y: integer, color: any, v: any): any

---@type kit.ValueDrawer
local function draw_slider(placed, row, y, color, share)
  local x, w, top = placed.slider.x, placed.slider.w, y + placed.line // 2 - 3
  local steps = row.steps or math.huge
  share = share == share and clamp(share, 0, 1) or 0
  if steps <= math.min(MOST_NOTCHES, w // 3) then
    for notch = 1, steps do
      local left, right = x + (notch - 1) * (w + 1) // steps, x + notch * (w + 1) // steps - 1
      ui.rect(left, top, right - left, 7, share * steps > notch - 0.5 and color or look.border)
    end
  else
    local filled = math.floor(share * (w - 3) + 0.5)
    ui.rect(x, top + 2, w, 3, look.border)
    ui.rect(x, top + 2, filled, 3, color)
    ui.rect(x + filled, top, 3, 7, color)
  end
  local caption = row.caption and row.caption() or ""
  style.text(caption, x - GAP - 1, y, { align = "right", color = color })
  return x - GAP - style.measure(caption)
end

---@type kit.ValueDrawer
local function draw_toggle(placed, _, y, color, on)
  local x, top = placed.list.x + placed.list.w - 17, y + placed.line // 2 - 4
  local text = words.say(on and "on" or "off")
  style.outline(x, top, 17, 9, on and color or look.border)
  ui.rect(x + (on and 9 or 2), top + 2, 6, 5, on and color or look.border)
  style.text(text, x - GAP - 1, y, { align = "right", color = color })
  return x - GAP - style.measure(text)
end

---@type kit.ValueDrawer
local function draw_text(placed, row, y, color, text)
  local right = placed.list.x + placed.list.w
  if not row.cycles then
    style.text(text, right, y, { align = "right", color = color })
    return right - style.measure(text)
  end
  local w, middle = layout.cycle_width(placed, row), y + placed.line // 2
  for column = 0, 2 do
    ui.rect(right - w + column, middle - column, 1, 2 * column + 1, color)
    ui.rect(right - 1 - column, middle - column, 1, 2 * column + 1, color)
  end
  style.text(text, right - w // 2, y, { align = "center", color = color })
  return right - w
end

---@type kit.ValueDrawer
local function draw_controls(placed, row, y, color)
  if corbel.input.rebinding() == row.action then
    local blink = corbel.tick() // 20 % 2 == 0 and look.text or color
    return draw_text(placed, row, y, blink, words.say("press"))
  end
  local shown, width, on_pad = {}, 0, corbel.input.device() == "pad"
  for _, control in ipairs(corbel.input.controls(row.action)) do
    local fits = #shown == 0 or width + button(control) <= placed.list.w // 2
    if (control:find("^pad:") ~= nil) == on_pad and #shown < CONTROLS_SHOWN and fits then
      shown[#shown + 1], width = control, width + button(control) + GAP
    end
  end
  if #shown == 0 then
    return draw_text(placed, row, y, color, words.say("unbound"))
  end
  local left = placed.list.x + placed.list.w - width + GAP
  local x = left
  for _, control in ipairs(shown) do
    x = x + button(control, x, y + placed.line // 2) + GAP
  end
  return left
end

---@type kit.ValueDrawer
local function draw_value(placed, row, y, color)
  local value = row.value
  if type(value) == "function" then
    value = value(game.self)
  end
  if row.action then
    return draw_controls(placed, row, y, color)
  elseif type(value) == "boolean" then
    return draw_toggle(placed, row, y, color, value)
  elseif type(value) == "number" and row.steps then
    return draw_slider(placed, row, y, color, value)
  elseif value ~= nil then
    return draw_text(placed, row, y, color, tostring(value))
  end
  return placed.x + placed.w
end

---@param placed kit.MenuLayout
---@param index integer
local function draw_row(placed, index)
  local row, list, current = placed.rows[index], placed.list, index == placed.cursor
  local top = list.y + (index - placed.first) * placed.row_h
  local text_h = placed.line * (row.detail and 2 or 1)
  local y, x = top + (placed.row_h - text_h) // 2, list.x + layout.CURSOR_ROOM
  local color = row.disabled and look.dim or current and look.accent or look.text
  local bare = placed.page.panel == false
  local outline = bare and look.panel or nil
  -- With no panel to line up with, a plain row is centred.
  if bare and row.value == nil and not row.action and not row.detail then
    x = placed.x + (placed.w - style.measure(row.label)) // 2
  end
  if current then
    if not bare then
      ui.rect(list.x - GAP, top, list.w + 2 * GAP, placed.row_h, look.highlight)
    end
    local nudge = corbel.tick() // 20 % 2
    style.text(look.cursor, x - layout.CURSOR_ROOM + nudge, y, { color = color, outline = outline })
  end
  local limit = draw_value(placed, row, y, current and color or look.dim)
  style.clip(placed.x, top - 1, limit - GAP - placed.x, placed.row_h + 2)
  style.text(row.label, x, y, { color = color, outline = outline })
  if row.detail then
    style.clip(placed.x, top, list.x + list.w - placed.x, placed.row_h + 1)
    style.text(row.detail, x, y + placed.line, { color = look.dim, outline = outline })
  end
  style.clip()
end

---@param placed kit.MenuLayout
local function draw_scroll_bar(placed)
  local list, count = placed.list, #placed.rows
  local x, h = placed.x + placed.w - 6, math.max(GAP, list.h * placed.shown // count)
  ui.rect(x, list.y, 2, list.h, look.border)
  ui.rect(x, list.y + (list.h - h) * (placed.first - 1) // (count - placed.shown), 2, h, look.dim)
end

---@param placed kit.MenuLayout
local function draw_list(placed)
  local page, list = placed.page, placed.list
  local outline = page.panel == false and look.panel or nil
  if page.panel ~= false then
    style.panel(placed)
  end
  if page.title then
    local options = { align = "center", color = look.accent, outline = outline }
    style.text(page.title, placed.x + placed.w // 2, placed.y + look.padding - 2, options)
    ui.rect(list.x, placed.text_y - 4, outline and 0 or list.w, 1, look.border)
  end
  if page.text then
    local options = { align = "center", wrap = list.w, color = look.text, outline = outline }
    style.text(page.text, list.x, placed.text_y + 1, options)
  end
  for index = placed.first, placed.first + placed.shown - 1 do
    draw_row(placed, index)
  end
  if placed.shown < #placed.rows then
    draw_scroll_bar(placed)
  end
  if placed.hints and page.closes ~= false then
    local confirm, back = controls.PREFIX .. "confirm", controls.PREFIX .. "back"
    view.hints { { confirm, words.say("select") }, { back, words.say("back") } }
  end
end

---@param open kit.OpenPage
function view.draw(open)
  local placed = layout.of(open, ui.margins())
  local page = placed.page
  if page.panel ~= false then
    local w, h = ui.size()
    ui.rect(0, 0, w, h, look.shade)
  end
  if page.draw then
    drawing.call("a menu's page", page.draw, page.draw, game.self)
  end
  if not page.control then
    draw_list(placed)
  end
end

return view
