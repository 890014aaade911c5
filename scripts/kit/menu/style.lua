-- The one table that styles every menu and the map: game.lua's `menu_style`, over these defaults.
local native = require "native"
local palette = require "kit.palette"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local tables = require "runtime.tables"
local ui = require "kit.ui"

local style = {}

local COLORS = {
  text = palette.white,
  dim = palette.ash,
  accent = palette.gold,
  panel = palette.ink,
  border = "#47416e",
  highlight = "#2e2850",
  shade = palette.ink .. "a0",
  map_room = "#4a5490",
  map_here = "#6478b8",
  map_ground = "#2c2650",
  map_ledge = "#b4bce0",
  map_hazard = palette.red,
}
local DEFAULTS =
  tables.merge(COLORS, { width = 220, padding = 10, spacing = 2, cursor = "▶", hints = true })
local KEYS = {
  width = "count",
  padding = "count",
  spacing = "count",
  cursor = "string",
  hints = "boolean",
  font = "string",
  draw_panel = "function",
}
for name in pairs(COLORS) do
  KEYS[name] = "string|table"
end
local LARGEST_GAP = 64

---Filled in place, so that modules may hold it.
---@type corbel.MenuStyle
style.values = tables.merge(DEFAULTS)

---@param given? table
---@param place runtime.Place
function style.configure(given, place)
  local good = schema.check_table(place, given or {}, KEYS, "menu style")
  for name, value in pairs(good) do
    local fits = true
    if COLORS[name] then
      fits = problems.try(place:at(name), native.check_color, value)
    elseif name == "font" then
      fits = problems.try(place:at(name), native.font_missing, "", value)
    elseif name == "padding" or name == "spacing" then
      fits = schema.check_range(place:at(name), value, { 0, LARGEST_GAP }, name)
    end
    if not fits then
      good[name] = nil
    end
  end
  style.values.font, style.values.draw_panel = nil, nil
  tables.assign(style.values, DEFAULTS, good)
end

---@return integer pixels to one of the units that menus are laid out in
function style.unit()
  return (ui.unit())
end

---@param text string
---@param wrap? integer
---@return integer w
---@return integer h
function style.measure(text, wrap)
  return ui.measure(text, { font = style.values.font, wrap = wrap })
end

---@param text string
---@param x number
---@param y number
---@param options corbel.TextOptions
function style.text(text, x, y, options)
  options.font = style.values.font
  ui.text(text, x, y, options)
end

---Keeps what follows inside a rectangle; with no arguments, lifts the limit.
---@param x? number
---@param y? number
---@param w? number
---@param h? number
function style.clip(x, y, w, h)
  local unit = style.unit()
  corbel.draw.clip(x and { x = x * unit, y = y * unit, w = w * unit, h = h * unit })
end

---@param x number
---@param y number
---@param w number
---@param h number
---@param color corbel.Color
function style.outline(x, y, w, h, color)
  ui.rect(x, y, w, 1, color)
  ui.rect(x, y + h - 1, w, 1, color)
  ui.rect(x, y + 1, 1, h - 2, color)
  ui.rect(x + w - 1, y + 1, 1, h - 2, color)
end

---@param box corbel.Rect
function style.panel(box)
  local look, unit, x, y, w, h = style.values, style.unit(), box.x, box.y, box.w, box.h
  if look.draw_panel then
    return look.draw_panel { x = x * unit, y = y * unit, w = w * unit, h = h * unit }
  end
  ui.rect(x + 1, y, w - 2, h, look.panel)
  ui.rect(x, y + 1, 1, h - 2, look.panel)
  ui.rect(x + w - 1, y + 1, 1, h - 2, look.panel)
  style.outline(x + 1, y + 1, w - 2, h - 2, look.border)
  for corner = 0, 3 do
    ui.rect(x + 1 + corner % 2 * (w - 4), y + 1 + corner // 2 * (h - 4), 2, 2, look.accent)
  end
end

return style
