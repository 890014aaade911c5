-- The ready page "map": the whole map, which the player can move about and zoom.
local audio = require "runtime.audio"
local clamp = require "kit.clamp"
local controls = require "kit.menu.controls"
local known = require "kit.map.known"
local pages = require "kit.menu.pages"
local picture = require "kit.map.picture"
local rooms = require "runtime.rooms"
local stack = require "kit.menu.stack"
local style = require "kit.menu.style"
local ui = require "kit.ui"
local view = require "kit.menu.view"
local words = require "kit.menu.words"

local SCALES, FIRST_ZOOM = { 0.25, 0.5, 1, 2, 4 }, 4 -- units to a tile
local PAN_SPEED, MARGIN, HINT_ROOM, INSET = 3, 6, 20, 3 -- units, and units a tick

---Keeps the middle of the view among the rooms and the markers that show.
---@param x number
---@param y number
---@return number x
---@return number y
local function within_the_map(x, y)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  local function include(_, box)
    left, right = math.min(left, box.x), math.max(right, box.x + box.w)
    top, bottom = math.min(top, box.y), math.max(bottom, box.y + box.h)
  end
  known.each_room(include)
  for _, marker in pairs(known.markers) do
    local origin_x, origin_y = known.origin_of(marker.room)
    if origin_x then
      include(nil, { x = origin_x + marker.x, y = origin_y + marker.y, w = 0, h = 0 })
    end
  end
  return clamp(x, left, right), clamp(y, top, bottom)
end

---@param open kit.OpenPage
---@param intent kit.MenuIntent
local function control(open, intent)
  if rooms.setting("map_screen") and corbel.input.pressed("map") and not intent.confirm then
    corbel.input.consume("map")
    return stack.back()
  end
  local before = open.zoom or FIRST_ZOOM
  open.zoom = intent.confirm and (before - 2) % #SCALES + 1
    or clamp(before + intent.wheel, 1, #SCALES)
  if open.zoom ~= before then
    audio.play_kit("menu_move")
  end
  open.drag = (intent.click or open.drag) and {} or nil
  local dx, dy = intent.held_x * PAN_SPEED, intent.held_y * PAN_SPEED
  if open.drag and not intent.click then
    dx, dy = -intent.moved_x, -intent.moved_y
  end
  if dx ~= 0 or dy ~= 0 then
    local reach, x, y = rooms.current.tile_size / SCALES[open.zoom], known.player_place()
    open.x, open.y = within_the_map((open.x or x) + dx * reach, (open.y or y) + dy * reach)
  end
end

local function draw()
  local open, look, unit = assert(stack.top()), style.values, style.unit()
  local screen_w, screen_h = ui.size()
  local name = words.room(rooms.current.id)
  local _, line = style.measure(name)
  local w, h = screen_w - 2 * MARGIN, screen_h - MARGIN - (look.hints and HINT_ROOM or MARGIN)
  style.panel { x = MARGIN, y = MARGIN, w = w, h = h }
  style.text(name, screen_w // 2, MARGIN + INSET + 1, { align = "center", color = look.accent })
  local top = MARGIN + line + 2 * INSET
  ui.rect(MARGIN + INSET, top - 1, w - 2 * INSET, 1, look.border)
  local box = {
    x = (MARGIN + INSET) * unit,
    y = top * unit,
    w = (w - 2 * INSET) * unit,
    h = (MARGIN + h - INSET - top) * unit,
  }
  local x, y = known.player_place()
  picture.draw(box, open.x or x, open.y or y, SCALES[open.zoom or FIRST_ZOOM] * unit, true)
  if look.hints then
    local confirm, back = controls.PREFIX .. "confirm", controls.PREFIX .. "back"
    view.hints { { confirm, words.say("zoom") }, { back, words.say("back") } }
  end
end

function pages.ready.map()
  return { control = control, draw = draw }
end

return {}
