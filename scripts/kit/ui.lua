-- Drawing helpers for the kit's HUD, dialogue and menus. Those are laid out for the default
-- resolution, in units that grow by whole numbers of pixels with a larger one.
local game = require "runtime.game"
local languages = require "runtime.text"
local native = require "native"
local tables = require "runtime.tables"

local ui = {}

local WIDTH, HEIGHT = table.unpack(game.DEFAULT_RESOLUTION)

---@return integer pixels to a unit
---@return integer text_scale a game's own font has the size that the game chose
local function unit()
  local pixels = math.max(1, math.min(game.width // WIDTH, game.height // HEIGHT))
  return pixels, languages.has_own_font() and 1 or pixels
end

ui.unit = unit

---@param options? corbel.TextOptions
---@return corbel.TextOptions
local function in_pixels(options)
  local pixels, scale = unit()
  local wrap = options and options.wrap
  return tables.merge(options or {}, { scale = scale, wrap = wrap and wrap * pixels })
end

---@return integer w
---@return integer h
function ui.resolution()
  local pixels = unit()
  return game.width // pixels, game.height // pixels
end

---The size of this frame's HUD in units, rounded up so that a rectangle of this size covers it.
---@return integer w
---@return integer h
function ui.size()
  local pixels, w, h = unit(), corbel.draw.size()
  return math.ceil(w / pixels), math.ceil(h / pixels)
end

---How far the resolution, which the pointer is measured from, lies inside this frame's HUD.
---@return integer x
---@return integer y
function ui.margins()
  local pixels, w, h = unit(), corbel.draw.size()
  return (w - game.width) // 2 // pixels, (h - game.height) // 2 // pixels
end

---@param x number
---@param y number
---@param w number
---@param h number
---@param color corbel.Color
function ui.rect(x, y, w, h, color)
  local pixels = unit()
  corbel.draw.rect(x * pixels, y * pixels, w * pixels, h * pixels, color)
end

---@param text string
---@param x number
---@param y number
---@param options? corbel.TextOptions
function ui.text(text, x, y, options)
  local pixels = unit()
  corbel.draw.text(text, x * pixels, y * pixels, in_pixels(options))
end

---@param text string
---@param options? corbel.TextOptions
---@return integer w
---@return integer h
function ui.measure(text, options)
  local pixels, w, h = unit(), corbel.draw.measure(text, in_pixels(options))
  return math.ceil(w / pixels), math.ceil(h / pixels)
end

---A text's width in units. It is not rounded, so that texts can be set end to end.
---@param text string
---@return number
function ui.width(text)
  return corbel.draw.measure(text, in_pixels()) / unit()
end

---A row's height in units. It is not rounded, so that rows are as far apart as those of one text.
---@return number
function ui.row_height()
  return select(2, corbel.draw.measure("A", in_pixels())) / unit()
end

---@param text string
---@param wrap integer
---@return string[]
function ui.lines(text, wrap)
  local pixels, scale = unit()
  return native.text_lines(text, wrap * pixels // scale)
end

return ui
