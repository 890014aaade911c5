-- Runs the open menu before the game's own `update`, and opens the pause menu.
local audio = require "runtime.audio"
local clock = require "runtime.clock"
local controls = require "kit.menu.controls"
local input = require "runtime.input"
local navigation = require "kit.menu.navigation"
local pages = require "kit.menu.pages"
local rooms = require "runtime.rooms"
local stack = require "kit.menu.stack"
local style = require "kit.menu.style"
local view = require "kit.menu.view"

---@type runtime.System
local system = {
  game_keys = { pause_menu = "boolean", menu_style = "table" },
  room_keys = { pause_menu = "boolean" },
}

-- Drawing orders. A door's fade covers the title's menu. A fade stands still in a pause, so the
-- menu of a paused game is drawn over it.
local UNDER_THE_FADE, OVER_THE_FADE = 950, 1100

function system.configure(def, place)
  style.configure(def.menu_style, place:at("menu_style"))
  if def.pause_menu or def.title_screen or def.map_screen then
    controls.declare()
  end
end

function system.room_layout(room, arrival)
  if room.def.pause_menu then
    controls.declare()
  end
  -- The tick that opens the pause menu still moves the player, who may cross an edge in it.
  if arrival and not (arrival.how == "edge" and stack.bottom() == "pause") then
    stack.close()
  end
end

function system.begin_tick()
  stack.tidy()
  local open = stack.top()
  if open then
    local intent = controls.read()
    navigation.update(open, intent)
    stack.tidy()
    controls.consume(intent)
  elseif rooms.setting("pause_menu") and input.pressed("pause") and not input.borrowers.door then
    audio.play_kit("menu_select")
    stack.open("pause")
    controls.consume()
  end
end

function system.draw()
  local open = stack.top()
  if open and pages.exists(open.name) then
    corbel.draw.layer("hud", clock.paused and OVER_THE_FADE or UNDER_THE_FADE)
    view.draw(open)
  end
end

local has_checked_pages = false

function system.check_room()
  if not has_checked_pages then
    has_checked_pages = true
    pages.check_all()
  end
end

return system
