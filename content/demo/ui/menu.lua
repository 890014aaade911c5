-- A list to choose from. Its items are code; its cursor is state, which the caller keeps.
local style = require "ui.style"

local draw, input = corbel.draw, corbel.input

---@class demo.MenuItem
---@field label string
---@field choose? fun(game: corbel.Game)
---@field adjust? fun(direction: integer) for left and right
---@field value? fun(): string|number in `draw`: a text, or a bar from 0 to 1

local menu = { ROW = 14 }

local BAR_STEPS = 10

---@param negative string
---@param positive string
---@return integer
local function tapped(negative, positive)
  return (input.pressed(positive) and 1 or 0) - (input.pressed(negative) and 1 or 0)
end

---@return boolean
function menu.confirmed()
  return input.pressed("jump") or input.pressed("interact") or input.pressed("attack")
end

---@param items demo.MenuItem[]
---@param state { cursor: integer }
---@param game corbel.Game
function menu.update(items, state, game)
  local down, right = tapped("up", "down"), tapped("left", "right")
  state.cursor = (state.cursor + down - 1) % #items + 1
  local item = items[state.cursor]
  if down ~= 0 then
    corbel.audio.play("kit:sounds/menu_move.wav")
  elseif right ~= 0 and item.adjust then
    item.adjust(right)
    corbel.audio.play("kit:sounds/menu_move.wav")
  elseif item.choose and menu.confirmed() then
    corbel.audio.play("kit:sounds/menu_select.wav")
    item.choose(game)
  end
end

---@param value string|number
---@param right number
---@param y number
---@param color string
local function draw_value(value, right, y, color)
  if type(value) == "string" then
    draw.text(value, right, y, { align = "right", color = color })
    return
  end
  for step = 1, BAR_STEPS do
    local filled = value * BAR_STEPS > step - 0.5
    draw.rect(right - (BAR_STEPS - step + 1) * 5, y + 3, 4, 7, filled and color or style.SLATE)
  end
end

---@param items demo.MenuItem[]
---@param state { cursor: integer }
---@param box { x: number, y: number, w: number }
function menu.draw(items, state, box)
  for index, item in ipairs(items) do
    local y, current = box.y + (index - 1) * menu.ROW, index == state.cursor
    local color = current and style.GOLD or style.TEXT
    draw.text(item.label, box.x, y, { color = color, outline = style.INK })
    if current then
      draw.text(
        "▶",
        box.x - 11 + corbel.tick() // 20 % 2,
        y,
        { color = color, outline = style.INK }
      )
    end
    if item.value then
      draw_value(item.value(), box.x + box.w, y, current and color or style.DIM)
    end
  end
end

return menu
