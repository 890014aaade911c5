local grades = require "grades"
local night = require "night"
local style = require "ui.style"

local SECONDS_A_LINE = 0.7

---@type corbel.Room
local room = {
  map = "maps/ending.tmx",
  hud = false,
  pause_menu = false,
  map_screen = false,
  weather = "fireflies",
  effects = grades.night,
  all_coins = 85,
  vars = { seconds = 0 },
}

function room:enter()
  local bell = self:get("bell") --[[@as corbel.Entity]]
  bell.volume, bell.invulnerable = 0.3, true
  bell:set_state("ringing")
end

---@param saved table
---@return string[]
local function lines_of(saved)
  local minutes, seconds = saved.seconds // 60, saved.seconds % 60 // 1
  return {
    corbel.text("ending.night"),
    "",
    corbel.text("ending.time", { time = ("%d:%02d"):format(minutes, seconds) }),
    corbel.text("ending.coins", { found = saved.coins, all = room.all_coins }),
    corbel.text("ending.deaths", { count = saved.deaths }),
    corbel.text(saved.found_vault and "ending.vault_found" or "ending.vault_missed"),
    "",
    corbel.text("ending.thanks"),
  }
end

function room:update(dt)
  self.vars.seconds = self.vars.seconds + dt
  local all_shown = self.vars.seconds > #lines_of(self.game.saved) * SECONDS_A_LINE
  local pressed = corbel.input.pressed
  if all_shown and (pressed("jump") or pressed("interact") or pressed("attack")) then
    self:go("title", { fade = 1 })
  end
end

function room:draw()
  night.draw(1)
  corbel.draw.layer("hud")
  corbel.draw.sprite("art/sprites.json", 112, 78, { clip = "logo" })
  style.panel(38, 83, 148, 116)
  for index, line in ipairs(lines_of(self.game.saved)) do
    if self.vars.seconds > index * SECONDS_A_LINE then
      style.caption(line, 112, 76 + index * 13, index == 1 and style.GOLD or nil)
    end
  end
end

return room
