-- corbel.draw.button: a small picture of a key or of a gamepad's button, for prompts and menus. It
-- is made of shapes and the game's own font, so it needs no art. corbel.input.label gives its name.
local editions = require "runtime.editions"
local languages = require "runtime.text"
local native = require "native"
local public = require "runtime.public"
local schema = require "runtime.schema"

local INK, RIM, FACE, DIM = "#f4f4f8", "#9aa0b4", "#232634", "#5a6078"
local SIZE = 13 -- odd, so that a picture has a middle pixel
local HALF = SIZE // 2

---@alias runtime.Picture fun(x: integer, y: integer) draws about that middle

-- Half the width of each row of a disc, from its middle row out. `draw.circle` has no odd sizes.
local OUTER, INNER, RING, RING_HOLE =
  { 6, 6, 6, 5, 5, 4, 2 }, { 5, 5, 5, 4, 4, 2 }, { 3, 3, 2, 1 }, { 2, 2, 1 }

---@param rows integer[]
---@param color string
local function fill_rows(rows, x, y, color)
  for index, half in ipairs(rows) do
    native.draw_rect(x - half, y - index + 1, 2 * half + 1, 2 * index - 1, color)
  end
end

---@param x integer
---@param y integer
local function disc(x, y)
  fill_rows(OUTER, x, y, RIM)
  fill_rows(INNER, x, y, FACE)
end

---A box without its corner pixels.
---@param color string
local function rounded(x, y, w, h, color)
  native.draw_rect(x + 1, y, w - 2, h, color)
  native.draw_rect(x, y + 1, w, h - 2, color)
end

---@param text string
---@param color string
local function centred(text, x, y, color)
  local w, h = native.draw_measure(text)
  native.draw_text(text, x - (w - 1) // 2, y - h // 2, { color = color })
end

---@param color string
---@param ... integer[] lines, each from x1, y1 to x2, y2
---@return runtime.Picture
local function symbol(color, ...)
  local lines = { ... }
  return function(x, y)
    disc(x, y)
    for _, line in ipairs(lines) do
      native.draw_line(x + line[1], y + line[2], x + line[3], y + line[4], color)
    end
  end
end

---@type table<string, runtime.Picture>
local PLAYSTATION = {
  ["pad:a"] = symbol("#8cb4ff", { -2, -2, 2, 2 }, { -2, 2, 2, -2 }),
  ["pad:b"] = function(x, y)
    disc(x, y)
    fill_rows(RING, x, y, "#ff7878")
    fill_rows(RING_HOLE, x, y, FACE)
  end,
  ["pad:x"] = function(x, y)
    disc(x, y)
    native.draw_rect(x - 2, y - 2, 5, 5, "#f0a0e0", "outline")
  end,
  ["pad:y"] = symbol("#60e0b0", { 0, -3, 3, 2 }, { 0, -3, -3, 2 }, { -3, 2, 3, 2 }),
}
local XBOX_COLORS =
  { ["pad:a"] = "#78d860", ["pad:b"] = "#ff7068", ["pad:x"] = "#70a8ff", ["pad:y"] = "#ffd850" }

---The pictures that are the same for every make of pad.
---@type table<string, runtime.Picture>
local COMMON = {}

local WAYS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }
local AXES = { left = "x-", right = "x+", up = "y-", down = "y+" }
for name, way in pairs(WAYS) do
  local dx, dy = way[1], way[2]
  COMMON["pad:dp" .. name] = function(x, y)
    rounded(x - HALF, y - 2, SIZE, 5, DIM)
    rounded(x - 2, y - HALF, 5, SIZE, DIM)
    rounded(x - 2 + 4 * dx, y - 2 + 4 * dy, 5, 5, INK)
  end
  for stick, letter in pairs { left = "L", right = "R" } do
    COMMON["pad:" .. stick .. AXES[name]] = function(x, y)
      disc(x, y)
      centred(letter, x, y, RIM)
      local w, h = dx == 0 and 5 or 2, dy == 0 and 5 or 2
      local left, top = x - 2 + dx * 4 + math.max(dx, 0) * 3, y - 2 + dy * 4 + math.max(dy, 0) * 3
      native.draw_rect(left, top, w, h, "#ffd850")
    end
  end
end
for button, left in pairs { left = -3, middle = -1, right = 1 } do
  COMMON["mouse:" .. button] = function(x, y)
    rounded(x - 4, y - HALF, 9, SIZE, RIM)
    rounded(x - 3, y - HALF + 1, 7, SIZE - 2, FACE)
    native.draw_rect(x + left, y - HALF + 1, 3, 5, INK)
  end
end

---@param control string
---@return runtime.Picture? picture nil for a control that is shown as a cap with its label
local function picture_of(control)
  if not XBOX_COLORS[control] then
    return COMMON[control]
  end
  local _, family = native.input_device()
  if family == "playstation" then
    return PLAYSTATION[control]
  end
  return function(x, y)
    disc(x, y)
    centred(native.input_label(control), x, y, family == "xbox" and XBOX_COLORS[control] or INK)
  end
end

---A translation is found by the label and not by the control, so it follows the keyboard's layout.
---@param name string an action or a control
---@return string label
---@return string? control
local function label_of(name)
  local label, control = native.input_label(name)
  local key = control and editions.has("game_key", "language") and "kit.control." .. label
  return key and languages.has(key) and languages.get(key) or label, control
end

---@param name string an action or a control
---@param x? number
---@param y? number
---@return integer w
---@return integer h
local function button(name, x, y)
  local label, control = label_of(name)
  if not control then
    return 0, SIZE
  end
  local picture = picture_of(control)
  local w = picture and SIZE or math.max(SIZE, native.draw_measure(label) + 6)
  if x == nil and y == nil then
    return w, SIZE
  end
  local left = math.floor(schema.expect(x, "coordinate", "x") --[[@as number]])
  local top = math.floor(schema.expect(y, "coordinate", "y") --[[@as number]])
  if picture then
    picture(left + HALF, top + HALF)
  else
    rounded(left, top, w, SIZE, RIM)
    rounded(left + 1, top + 1, w - 2, SIZE - 2, FACE)
    centred(label, left + (w - 1) // 2, top + HALF, INK)
  end
  return w, SIZE
end

public.add("corbel.draw", { button = button })
public.add("corbel.input", {
  label = function(name)
    return (label_of(name))
  end,
})

return {}
