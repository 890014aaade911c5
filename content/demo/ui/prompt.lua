-- Text in which each `[action]` is drawn as the player's key or button for that action.
local style = require "ui.style"

local draw = corbel.draw
local prompt = {}

local ROW, WRAP, PADDING, OPENING_TIME = 14, 200, 12, 0.12

---The values for `corbel.text` that turn each `{action}` into `[action]`.
---@type table<string, string>
prompt.CONTROLS = {}
for action in ("left right up down jump dash grab attack attack2 interact"):gmatch("%S+") do
  prompt.CONTROLS[action] = "[" .. action .. "]"
end

---@class demo.Prompt
---@field w integer
---@field h integer
---@field [integer] { x: integer, y: integer, text?: string, action?: string }

---In `draw`: breaks a text into centred rows.
---@param text string
---@param wrap integer
---@return demo.Prompt
function prompt.lay_out(text, wrap)
  ---@type demo.Prompt
  local laid = { w = 0, h = 0 }
  local widths, row = { 0 }, 1
  local space = draw.measure("a a") - draw.measure("aa")
  for word in text:gmatch("%S+") do
    local before, action, after = word:match("^(.-)%[([%w_]+)%](.*)$")
    local lead = action and draw.measure(before) or 0
    local button = action and draw.button(action) + 1 or 0
    local w, x = lead + button + draw.measure(after or word), widths[row]
    if x > 0 and x + space + w > wrap then
      row, x = row + 1, 0
    end
    x = x > 0 and x + space or 0
    local y = (row - 1) * ROW
    if action then
      table.insert(laid, { x = x, y = y, text = before })
      table.insert(laid, { x = x + lead, y = y, action = action })
    end
    table.insert(laid, { x = x + lead + button, y = y, text = after or word })
    widths[row], laid.w = x + w, math.max(laid.w, x + w)
  end
  for _, piece in ipairs(laid) do
    piece.x = piece.x + (laid.w - widths[piece.y // ROW + 1]) // 2
  end
  laid.h = row * ROW
  return laid
end

---@param laid demo.Prompt
---@param x number
---@param y number
function prompt.draw(laid, x, y)
  for _, piece in ipairs(laid) do
    if piece.action then
      draw.button(piece.action, x + piece.x, y + piece.y)
    else
      draw.text(piece.text, x + piece.x, y + piece.y + 1, { color = style.TEXT })
    end
  end
end

---A panel that points down at an entity. It is on the HUD, where letters stay sharp at any zoom.
---@param entity corbel.Entity
---@param text string
---@param age number seconds since it began to open
---@param height number of its lower edge above the entity's feet
function prompt.above(entity, text, age, height)
  local laid, view, width = prompt.lay_out(text, WRAP), draw.view(), draw.size()
  local zoom, opened = width / view.w, math.min(0.4 + 0.6 * age / OPENING_TIME, 1)
  local w, h = math.floor((laid.w + 2 * PADDING) * opened), laid.h + 11
  local tip = math.floor((entity.x - view.x) * zoom)
  local x = math.max(6, math.min(tip - w // 2, width - w - 6))
  local y = math.max(6, math.floor((entity.y - view.y) * zoom) - height - h)
  draw.layer("hud", 1)
  style.panel(x, y, w, h)
  if tip > x + PADDING and tip < x + w - PADDING then
    style.ornament("pointer", tip, y + h + 2)
  end
  if opened == 1 then
    prompt.draw(laid, x + PADDING, y + 6)
  end
end

return prompt
