-- Opens the map screen, and draws the minimap.
local audio = require "runtime.audio"
local controls = require "kit.menu.controls"
local cutscene = require "kit.cutscene"
local input = require "runtime.input"
local known = require "kit.map.known"
local picture = require "kit.map.picture"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local stack = require "kit.menu.stack"
local style = require "kit.menu.style"
local ui = require "kit.ui"

require "kit.map.screen"

local KEYS = { map_screen = "boolean", minimap = "boolean|table" }

---@type runtime.System
local system = { game_keys = KEYS, room_keys = KEYS, room_renamed = known.room_renamed }

local MINIMAP =
  { x = "coordinate", y = "coordinate", w = "positive", h = "positive", scale = "positive" }
local MARGIN, WIDTH, HEIGHT, SCALES = 8, 72, 40, { 0.125, 64 }
local FRAME = 3 -- left around the minimap for the edge of a game's own panel
local NO_OPTIONS, box = {}, {}

---@param def table the game's or a room's
---@param place runtime.Place
function system.configure(def, place)
  if type(def.minimap) == "table" then
    place = place:at("minimap")
    def.minimap = schema.check_table(place, def.minimap, MINIMAP, "minimap key")
    schema.check_range(place:at("scale"), def.minimap.scale, SCALES, "scale")
  end
  if def.map_screen then
    controls.declare()
    input.declare("map", { "key:M", "pad:back" })
  end
end

---@param room runtime.Room
function system.check_room(room)
  system.configure(room.def, room.place)
end

function system.room_layout(room)
  system.check_room(room)
  known.drop_stale_markers()
end

function system.begin_tick()
  if
    rooms.setting("map_screen")
    and input.pressed("map")
    and rooms.player()
    and not input.borrowed()
  then
    input.consume("map")
    audio.play_kit("menu_select")
    stack.open("map")
  end
end

function system.draw()
  local given = rooms.setting("minimap")
  if not given or not rooms.player() or rooms.setting("hud") == false or cutscene.playing() then
    return
  end
  given = given == true and NO_OPTIONS or given
  local unit, screen_w, screen_h = style.unit(), ui.size()
  local w, h = given.w or math.min(WIDTH, screen_w // 4), given.h or math.min(HEIGHT, screen_h // 5)
  local x, y = given.x or screen_w - MARGIN - w, given.y or MARGIN
  corbel.draw.layer("hud")
  if style.values.draw_panel then
    style.panel { x = x - FRAME, y = y - FRAME, w = w + 2 * FRAME, h = h + 2 * FRAME }
  else
    ui.rect(x - 1, y - 1, w + 2, h + 2, style.values.panel)
    style.outline(x - 2, y - 2, w + 4, h + 4, style.values.border)
  end
  box.x, box.y, box.w, box.h = x * unit, y * unit, w * unit, h * unit
  local middle_x, middle_y = known.player_place()
  picture.draw(box, middle_x, middle_y, (given.scale or 1) * unit)
end

return system
