-- The health bars of the player and of a boss. `hud` in game.lua or a room hides or replaces them.
local alerts = require "kit.enemies.alerts"
local clamp = require "kit.clamp"
local cutscene = require "kit.cutscene"
local drawing = require "runtime.drawing"
local fight = require "kit.boss.fight"
local palette = require "kit.palette"
local rooms = require "runtime.rooms"
local ui = require "kit.ui"

---@type runtime.System
local hud = { game_keys = { hud = "boolean|function" }, room_keys = { hud = "boolean|function" } }

local MARGIN, PLAYER_BAR_W, BOSS_BAR_SHARE, BAR_H = 8, 80, 0.55, 5
-- The part of a bar that was just lost stays lit for LINGER_TIME, and then drains by DRAIN_SPEED of
-- the bar each second.
local LINGER_TIME, DRAIN_SPEED = 0.4, 0.6

---@alias kit.Bar { share: number, trail: number, linger: number }
---@type table<string, kit.Bar>
local bars = corbel.keep("kit.hud", {
  player = { share = 1, trail = 1, linger = 0 },
  boss = { share = 1, trail = 1, linger = 0 },
})

---@param entity? corbel.Entity
---@return number? share of its hit points that it has left
local function health_of(entity)
  local hp, most = entity and entity.hp, entity and entity.max_hp
  if hp and type(hp) == "number" and type(most) == "number" and most > 0 and hp == hp then
    return clamp(hp / most, 0, 1)
  end
end

---@param bar kit.Bar
---@param share number
---@param dt number
local function follow(bar, share, dt)
  if share == bar.share and share == bar.trail and bar.linger == 0 then
    return
  end
  bar.linger = share < bar.share and LINGER_TIME or math.max(0, bar.linger - dt)
  bar.share = share
  bar.trail = math.max(share, bar.trail - (bar.linger == 0 and DRAIN_SPEED * dt or 0))
end

function hud.animate(_, real_dt)
  follow(bars.player, health_of(rooms.player()) or 1, real_dt)
  follow(bars.boss, health_of(fight.boss()) or 1, real_dt)
end

---@param bar kit.Bar
---@param x number
---@param y number
---@param w number
---@param color string
---@param highlight string
local function draw_bar(bar, x, y, w, color, highlight)
  local rect, filled = ui.rect, math.ceil(w * bar.share)
  rect(x - 2, y - 2, w + 4, BAR_H + 4, palette.stone)
  rect(x - 1, y - 1, w + 2, BAR_H + 2, palette.ink)
  rect(x, y, math.ceil(w * bar.trail), BAR_H, palette.white)
  rect(x, y, filled, BAR_H, color)
  rect(x, y, filled, 1, highlight)
end

---@param boss corbel.Entity
local function draw_boss_bar(boss)
  local screen_w, screen_h = ui.size()
  local w = math.floor(screen_w * BOSS_BAR_SHARE)
  local x, y = (screen_w - w) // 2, screen_h - MARGIN - BAR_H
  draw_bar(bars.boss, x, y, w, palette.orange, palette.gold)
  for phase = 1, #boss.phases - 1 do
    ui.rect(x + w * phase // #boss.phases, y, 1, BAR_H, palette.ink)
  end
  local title = tostring(boss.title)
  local _, h = ui.measure(title)
  ui.text(title, x - 1, y - h - 2, { color = palette.cream, outline = palette.ink })
end

function hud.draw()
  local choice = rooms.setting("hud")
  if choice == false or cutscene.playing() then
    return
  end
  local player, boss = rooms.player(), fight.boss()
  corbel.draw.layer("hud")
  if type(choice) == "function" then
    return drawing.call("the HUD", choice, choice, rooms.current.self, boss)
  end
  local health = health_of(player)
  if health and (choice or health < 1 or boss or alerts.any()) then
    draw_bar(bars.player, MARGIN + 2, MARGIN + 2, PLAYER_BAR_W, palette.red, palette.coral)
  end
  if boss then
    draw_boss_bar(boss)
  end
end

return hud
