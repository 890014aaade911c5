-- How the dialogue box looks: the edition's defaults, and game.lua's `dialogue` over them.
local editions = require "runtime.editions"
local native = require "native"
local palette = require "kit.palette"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

local style = {}

local DEFAULTS = {
  background = palette.night,
  border = palette.ash,
  color = palette.white,
  accent = palette.gold,
  position = "top",
  width = 360,
  speed = 45,
  portrait_size = 48,
  ornate = false,
}
local WORD_COLORS = {
  gold = palette.gold,
  orange = palette.orange,
  red = "#ff6b6b",
  green = "#8fde5d",
  blue = "#6cc4ff",
  purple = "#c99bff",
  grey = palette.ash,
}
local COLOR = "string|table"
local KEYS = {
  background = COLOR,
  border = COLOR,
  color = COLOR,
  accent = COLOR,
  colors = "table",
  position = "string",
  width = "count",
  speed = "positive",
  portrait_size = "count",
  ornate = "boolean",
  draw_panel = "function",
}
local RANGES = { width = { 64, 8192 }, speed = { 1, 100000 }, portrait_size = { 8, 256 } }

---@type table<string, any> as corbel.DialogueStyle, with every default filled in
style.current = tables.merge(DEFAULTS, { colors = WORD_COLORS })

---@param place runtime.Place
---@param key string
---@param value any
---@return boolean fits
local function check_value(place, key, value)
  if KEYS[key] == COLOR then
    return (problems.try(place, native.check_color, value))
  elseif key == "position" and value ~= "top" and value ~= "bottom" then
    place:report(problems.unknown("position", value, { "top", "bottom" }))
    return false
  end
  return not RANGES[key] or schema.check_range(place, value, RANGES[key], key)
end

---@param given? table
---@param place runtime.Place
function style.configure(given, place)
  local current, colors = editions.defaults("dialogue", DEFAULTS), tables.merge(WORD_COLORS)
  for key, value in pairs(schema.check_table(place, given or {}, KEYS, "dialogue key")) do
    if check_value(place:at(key), key, value) then
      current[key] = value
    end
  end
  for name, color in pairs(current.colors or {}) do
    if problems.try(place:at("colors"):at(name), native.check_color, color) then
      colors[name] = color
    end
  end
  current.colors = colors
  style.current = current
end

---@param name string one of the style's `colors`, or as "#ff8800"
---@return corbel.Color? color nil if there is no such colour
function style.word_color(name)
  return style.current.colors[name] or pcall(native.check_color, name) and name or nil
end

return style
