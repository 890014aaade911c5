-- The look that the signs, the title and the ending share.
local style = {
  INK = "#120e22",
  TEXT = "#f8f4ec",
  GOLD = "#ffcc4a",
  SLATE = "#47416e",
}

---A dark box with a border and cut corners.
---@param x number
---@param y number
---@param w number
---@param h number
function style.panel(x, y, w, h)
  corbel.draw.rect(x + 1, y, w - 2, h, style.INK)
  corbel.draw.rect(x, y + 1, w, h - 2, style.INK)
  corbel.draw.rect(x + 1, y + 1, w - 2, h - 2, style.SLATE, "outline")
  for _, corner in ipairs { { 1, 1 }, { w - 3, 1 }, { 1, h - 3 }, { w - 3, h - 3 } } do
    corbel.draw.rect(x + corner[1], y + corner[2], 2, 2, style.GOLD)
  end
end

---Outlined text, centred on x.
---@param text string
---@param x number
---@param y number
---@param color? corbel.Color
function style.caption(text, x, y, color)
  corbel.draw.text(
    text,
    x,
    y,
    { align = "center", color = color or style.TEXT, outline = style.INK }
  )
end

local ARROWS = { Left = "←", Right = "→", Up = "↑", Down = "↓" }

---In `draw`: the key or button that the player has for an action.
---@param action string
---@return string
function style.control(action)
  local device, name = (corbel.input.controls(action)[1] or ""):match("(%w+):(.+)")
  if device == "key" then
    return ARROWS[name] or name
  end
  return device and device .. " " .. name or corbel.text("kit.menu.unbound")
end

return style
