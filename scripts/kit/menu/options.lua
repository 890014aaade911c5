-- The ready pages "pause", "options" and "controls". Each lists whatever settings and actions there
-- are, so a new one needs no line here.
local controls = require "kit.menu.controls"
local doors = require "kit.level.doors"
local game = require "runtime.game"
local input = require "runtime.input"
local native = require "native"
local pages = require "kit.menu.pages"
local rooms = require "runtime.rooms"
local settings = require "runtime.settings"
local stack = require "kit.menu.stack"
local words = require "kit.menu.words"

local options = {}

-- These come first. The engine's other settings follow, and then the game's.
local FIRST = {
  "language",
  "volume",
  "music_volume",
  "sound_volume",
  "fullscreen",
  "shake",
  "flashes",
  "rumble",
}

---@return corbel.MenuItem
function options.back_item()
  return { label = words.say("back"), choose = stack.back }
end

local function quit()
  corbel.quit()
end

---A tick may not ask `corbel.can_quit`, so a run and its recording begin with the answer.
---@return corbel.MenuItem? item nil in a web page
function options.quit_item()
  if not native.starting_setting("kit_hides_quit") then
    return { label = words.say("quit"), choose = quit }
  end
end

---@return string? id of the title screen's room, if the game has one
function options.title_room()
  local given = game.def.title_screen
  return given and (type(given) == "table" and given.room or "title") or nil
end

local function go_to_title()
  -- A fade stands still in a pause, and the game may have paused itself before the menu opened.
  game.methods.pause(game.self, false)
  doors.fade_to { room = assert(options.title_room()), how = "door", insists = true }
end

function pages.ready.pause()
  local page = {
    title = words.say("paused"),
    width = 140,
    { label = words.say("resume"), choose = stack.close },
  }
  if rooms.current and rooms.setting("map_screen") then
    table.insert(page, { label = words.say("map"), page = "map" })
  end
  table.insert(page, { label = words.say("options"), page = "options" })
  if game.def.title_screen then
    table.insert(page, { label = words.say("to_title"), choose = go_to_title })
  end
  page[#page + 1] = options.quit_item()
  return page
end

function pages.ready.options()
  local names, engines, declared = { table.unpack(FIRST) }, native.engine_settings(), {}
  for _, name in ipairs(settings.names()) do
    declared[name] = true
    if engines[name] ~= nil then
      table.insert(names, name)
    end
  end
  table.move(settings.names(), 1, #settings.names(), #names + 1, names)
  local page, listed = { title = words.say("options") }, {}
  for _, name in ipairs(names) do
    local choices = declared[name] and settings.describe(name).choices
    if declared[name] and not listed[name] and (not choices or choices[2]) then
      listed[name], page[#page + 1] = true, { setting = name }
    end
  end
  table.insert(page, { label = words.say("controls"), page = "controls" })
  table.insert(page, options.back_item())
  return page
end

function pages.ready.controls()
  local page = { title = words.say("controls") }
  for _, name in ipairs(input.names()) do
    if name:sub(1, #controls.PREFIX) ~= controls.PREFIX then
      table.insert(page, { action = name })
    end
  end
  table.insert(page, { label = words.say("reset_controls"), choose = corbel.input.reset_controls })
  table.insert(page, options.back_item())
  return page
end

return options
