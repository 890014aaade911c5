-- The pause menu. The engine keeps the settings and the controls between runs.
local menu = require "ui.menu"
local style = require "ui.style"

local input, settings = corbel.input, corbel.settings

local pause = {}

local WIDTH = 200
local state = corbel.keep("pause", { page = "Paused", cursor = 1 })

---@param page string
---@return fun()
local function turn_to(page)
  return function()
    state.page, state.cursor = page, 1
  end
end

---@param label string
---@param setting corbel.Setting
---@return demo.MenuItem
local function slider(label, setting)
  return {
    label = label,
    adjust = function(direction)
      settings.adjust(setting, direction / 10)
    end,
    value = function()
      return settings.get(setting)
    end,
  }
end

local function switch_fullscreen()
  settings.adjust("fullscreen", 1)
end

---@type demo.MenuItem
local FULLSCREEN = {
  label = "Fullscreen",
  choose = switch_fullscreen,
  adjust = switch_fullscreen,
  value = function()
    return settings.get("fullscreen") and "on" or "off"
  end,
}

---@param action string
---@param label? string
---@return demo.MenuItem
local function binding(action, label)
  return {
    label = label or action:gsub("^.", string.upper),
    choose = function()
      input.rebind(action)
    end,
    value = function()
      return input.rebinding() == action and "press a key or button" or style.control(action)
    end,
  }
end

---@param game corbel.Game
local function resume(game)
  game:pause(false)
end

local function quit()
  corbel.quit()
end

---@type table<string, demo.MenuItem[]>
local PAGES = {
  Paused = {
    { label = "Resume", choose = resume },
    slider("Volume", "volume"),
    slider("Music", "music_volume"),
    slider("Sounds", "sound_volume"),
    slider("Screen shake", "shake"),
    FULLSCREEN,
    { label = "Controls", choose = turn_to "Controls" },
    { label = "Quit", choose = quit },
  },
  Controls = {
    binding "left",
    binding "right",
    binding "up",
    binding "down",
    binding "jump",
    binding "attack",
    binding("attack2", "Heavy attack"),
    binding "dash",
    binding "grab",
    { label = "Reset to defaults", choose = input.reset_controls },
    { label = "Back", choose = turn_to "Paused" },
  },
}

---@param game corbel.Game
function pause.open(game)
  state.page, state.cursor = "Paused", 1
  game:pause(true)
end

---@param game corbel.Game
function pause.update(game)
  if not input.pressed("pause") then
    return game:paused() and menu.update(PAGES[state.page], state, game)
  end
  corbel.audio.play("kit:sounds/menu_select.wav")
  if game:paused() and state.page == "Paused" then
    resume(game)
  else
    pause.open(game)
  end
end

function pause.draw()
  local items, screen_w, screen_h = PAGES[state.page], corbel.draw.size()
  local height = #items * menu.ROW + 38
  local x, y = (screen_w - WIDTH) // 2, (screen_h - height) // 2
  corbel.draw.rect(0, 0, screen_w, screen_h, style.INK .. "90")
  style.panel(x, y, WIDTH, height)
  style.caption(state.page, screen_w // 2, y + 8, style.GOLD)
  corbel.draw.line(x + 12, y + 23, x + WIDTH - 13, y + 23, style.SLATE)
  menu.draw(items, state, { x = x + 22, y = y + 29, w = WIDTH - 36 })
end

return pause
