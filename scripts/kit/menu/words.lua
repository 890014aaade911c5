-- The words of the menus and the map. A game's language files may replace any of them, and add
-- those of its own settings, actions and rooms.
local text = require "runtime.text"

local words = {}

local ENGLISH = {
  ["kit.menu.back"] = "Back",
  ["kit.menu.choose_slot"] = "Choose a save",
  ["kit.menu.confirm_delete"] = "Delete all progress in slot {number}?",
  ["kit.menu.controls"] = "Controls",
  ["kit.menu.delete"] = "Delete it",
  ["kit.menu.delete_save"] = "Delete a save",
  ["kit.menu.keep"] = "Keep it",
  ["kit.menu.map"] = "Map",
  ["kit.menu.new_game"] = "New game",
  ["kit.menu.off"] = "Off",
  ["kit.menu.on"] = "On",
  ["kit.menu.options"] = "Options",
  ["kit.menu.paused"] = "Paused",
  ["kit.menu.play"] = "Play",
  ["kit.menu.press"] = "Press a key or button",
  ["kit.menu.quit"] = "Quit",
  ["kit.menu.reset_controls"] = "Reset to defaults",
  ["kit.menu.resume"] = "Resume",
  ["kit.menu.select"] = "Select",
  ["kit.menu.slot"] = "Slot {number}",
  ["kit.menu.to_title"] = "Title screen",
  ["kit.menu.unbound"] = "None",
  ["kit.menu.zoom"] = "Zoom",

  ["kit.setting.fullscreen"] = "Fullscreen",
  ["kit.setting.language"] = "Language",
  ["kit.setting.music_volume"] = "Music",
  ["kit.setting.rumble"] = "Rumble",
  ["kit.setting.shake"] = "Screen shake",
  ["kit.setting.flashes"] = "Flashes",
  ["kit.setting.smooth_scrolling"] = "Smooth scrolling",
  ["kit.setting.sound_volume"] = "Sounds",
  ["kit.setting.volume"] = "Volume",

  ["kit.action.attack"] = "Attack",
  ["kit.action.attack2"] = "Second attack",
  ["kit.action.dash"] = "Dash",
  ["kit.action.down"] = "Down",
  ["kit.action.grab"] = "Grab",
  ["kit.action.interact"] = "Interact",
  ["kit.action.jump"] = "Jump",
  ["kit.action.left"] = "Left",
  ["kit.action.map"] = "Map",
  ["kit.action.pause"] = "Pause",
  ["kit.action.right"] = "Right",
  ["kit.action.skip"] = "Skip a scene",
  ["kit.action.sneak"] = "Sneak",
  ["kit.action.up"] = "Up",
}

---Only a game that has menus is asked to translate these.
function words.declare()
  text.define(ENGLISH)
end

---@param name string
---@param values? table
---@return string
function words.say(name, values)
  return text.get("kit.menu." .. name, values)
end

---The text for a name. It is the first that exists of: the game's key "GROUP.NAME", `plain`, the
---kit's key, and the name made readable.
---@param group string
---@param name string
---@param plain? string
---@return string
local function named(group, name, plain)
  local key = group .. "." .. name
  if text.has(key) then
    return text.get(key)
  elseif not plain and text.has("kit." .. key) then
    return text.get("kit." .. key)
  end
  return plain or words.readable(name)
end

---@param name string
---@return string such as "Old mill" for "old_mill"
function words.readable(name)
  return (name:gsub("_", " "):gsub("^%l", string.upper))
end

---@param name string
---@param label? string
---@return string
function words.setting(name, label)
  return named("setting", name, label)
end

---@param setting string
---@param value string|number
---@return string
function words.choice(setting, value)
  local language = setting == "language" and type(value) == "string" and text.language(value)
  if language then
    return language.name
  end
  local plain = type(value) == "string" and words.readable(value) or tostring(value)
  return named("choice", setting .. "." .. value, plain)
end

---@param name string
---@return string
function words.action(name)
  return named("action", name)
end

---@param id string
---@return string
function words.room(id)
  return named("room", id)
end

---@param key string
---@return string
function words.summary(key)
  return named("summary", key)
end

return words
