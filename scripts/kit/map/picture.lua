-- Draws part of the map into a box on the HUD: rooms, their terrain, markers and the player.
local known = require "kit.map.known"
local life = require "kit.player.life"
local native = require "native"
local rooms = require "runtime.rooms"
local sketch = require "kit.map.sketch"
local style = require "kit.menu.style"
local text = require "runtime.text"

local picture = {}

local look, rect, floor, PATCH = style.values, native.draw_rect, math.floor, sketch.PATCH
local CHECKPOINT, BLINK_TICKS = "#7fd8e8", 20

-- The picture that is being drawn. `cell` pixels of the world take `size` pixels of the screen, and
-- the world's (0, 0) lies at `left`, `top`.
local box, cell, size, left, top = { x = 0, y = 0, w = 0, h = 0 }, 1, 1, 0, 0

---@param patch kit.Patch
---@param x integer the room's corner on the screen
---@param y integer
local function draw_patch(patch, x, y)
  local thin = (size + 2) // 3
  for at = 1, #patch, 5 do
    local px, py, kind = x + patch[at] * size, y + patch[at + 1] * size, patch[at + 4]
    local w, h = patch[at + 2] * size, patch[at + 3] * size
    if kind == sketch.SOLID then
      rect(px, py, w, h, look.map_ground)
    elseif kind == sketch.HAZARD then
      rect(px, py + size // 2, w, h - size // 2, look.map_hazard)
    elseif kind == sketch.ONE_WAY then
      rect(px, py, w, thin, look.map_ledge)
    else
      rect(px + (size - thin) // 2, py, w - size + thin, h, look.map_ledge)
    end
  end
end

---@param id string
---@param room corbel.Rect
---@param origin_x integer
---@param origin_y integer
---@param visited boolean
local function draw_room(id, room, origin_x, origin_y, visited)
  local x, y = left + floor(room.x / cell) * size, top + floor(room.y / cell) * size
  local w, h = math.ceil(room.w / cell) * size, math.ceil(room.h / cell) * size
  local from_x, to_x = math.max(x, box.x), math.min(x + w, box.x + box.w)
  local from_y, to_y = math.max(y, box.y), math.min(y + h, box.y + box.h)
  if from_x >= to_x or from_y >= to_y then
    return
  elseif not visited then
    return rect(x, y, w, h, look.map_room, "outline")
  end
  rect(x, y, w, h, id == rooms.current.id and look.map_here or look.map_room)
  local span = PATCH * size
  for down = floor((from_y - y) / span), floor((to_y - 1 - y) / span) do
    for across = floor((from_x - x) / span), floor((to_x - 1 - x) / span) do
      draw_patch(sketch.patch(id, room, origin_x, origin_y, cell, across, down), x, y)
    end
  end
end

---@param x number in the world
---@param y number
---@return integer x
---@return integer y
local function on_screen(x, y)
  return left + floor(x * size / cell), top + floor(y * size / cell)
end

---@param x integer
---@param y integer
---@param radius integer
---@param color corbel.Color
local function diamond(x, y, radius, color)
  local unit = style.unit()
  for row = 0, radius do
    local half = radius - row
    rect(x - half * unit, y - row * unit, (2 * half + 1) * unit, (2 * row + 1) * unit, color)
  end
end

---@param marker corbel.MapMarker
---@param color corbel.Color
---@param labels? boolean
local function draw_marker(marker, color, labels)
  local origin_x, origin_y = known.origin_of(marker.room --[[@as string]])
  if not origin_x then
    return
  end
  local unit, x, y = style.unit(), on_screen(origin_x + marker.x, origin_y + marker.y - 1)
  if marker.sprite then
    corbel.draw.sprite(marker.sprite, x, y, { clip = marker.clip, anchor = "center", scale = unit })
  else
    diamond(x, y, 3, look.panel)
    diamond(x, y, 2, color)
  end
  local label = labels and marker.label
  if label then
    label = text.has(label) and text.get(label) or label
    local _, h = style.measure(label)
    style.text(
      label,
      x / unit,
      y / unit - h - 5,
      { align = "center", color = color, outline = look.panel }
    )
  end
end

---@param into corbel.Rect in HUD pixels
---@param x number the point of the world that goes in the middle
---@param y number
---@param scale number HUD pixels to a tile
---@param labels? boolean
function picture.draw(into, x, y, scale, labels)
  local tile = rooms.current.tile_size
  box, size, cell = into, math.max(1, floor(scale)), floor(tile / math.min(1, scale))
  left = floor(into.x + into.w / 2) - floor(x * size / cell)
  top = floor(into.y + into.h / 2) - floor(y * size / cell)
  corbel.draw.clip(into)
  known.each_room(draw_room)
  local checkpoint = life.checkpoint()
  if checkpoint and checkpoint.x then
    draw_marker(checkpoint, CHECKPOINT)
  end
  for _, marker in pairs(known.markers) do
    draw_marker(marker, marker.color or look.accent --[[@as corbel.Color]], labels)
  end
  if rooms.player() then
    local unit, player_x, player_y = style.unit(), on_screen(known.player_place())
    local color = corbel.tick() // BLINK_TICKS % 2 == 0 and look.text or look.accent
    rect(player_x - 2 * unit, player_y - 2 * unit, 5 * unit, 5 * unit, look.panel)
    rect(player_x - unit, player_y - unit, 3 * unit, 3 * unit, color)
  end
  corbel.draw.clip()
end

return picture
