-- The demo's HUD: health, coins and feathers, the boss's bar, and the name of a place on arriving.
local style = require "ui.style"

local draw = corbel.draw
local hud = {}

local BANNER_TICKS, FADE_TICKS = 170, 30
-- What a blow took stays lit for a moment, and then drains away.
local LINGER_TICKS, DRAIN_TICKS, WINCE_TICKS, FILL_TICKS = 24, 24, 30, 50
local PLAYER_BAR, BOSS_BAR, BAR_H, HP_TO_A_NOTCH, LOW_HEALTH = 90, 270, 7, 20, 0.3
local BLOOD, EMBER = { "#ee8272", "#d5363f", "#842c4e" }, { "#fee4ac", "#f08c2e", "#d5363f" }
local LONG_AGO = -1000

---@alias demo.Wound { from: number, at: integer }
local state = corbel.keep("hud", {
  caption = false,
  since = 0,
  fight_began = 0,
  coin_at = LONG_AGO,
  player = { from = 0, at = LONG_AGO },
  boss = { from = 0, at = LONG_AGO },
})

---@param wound demo.Wound
---@param hp number
---@return number hp as far as the lit part of the bar reaches
local function trail_of(wound, hp)
  local left = 1 - (corbel.tick() - wound.at - LINGER_TICKS) / DRAIN_TICKS
  return hp + math.max(0, wound.from - hp) * math.max(0, math.min(left, 1))
end

corbel.on("damaged", function(victim, hit)
  local wound = victim == victim.room.player and state.player or victim.phases and state.boss
  if wound then
    wound.from = math.min(trail_of(wound, victim.hp + hit.damage), victim.max_hp)
    wound.at = corbel.tick()
  end
end)

corbel.on("boss_fight_toggled", function()
  state.fight_began = corbel.tick()
end)

corbel.on("pickup_collected", function(pickup)
  state.coin_at = pickup.icon == "coin" and corbel.tick() or state.coin_at
end)

---@param caption? string
function hud.announce(caption)
  if caption ~= state.caption then
    state.caption, state.since = caption or false, corbel.tick()
  end
end

---@param box corbel.Rect
---@param share number
---@param trail number
---@param colors string[] light, body and shadow
local function draw_bar(box, share, trail, colors)
  local x, y, w, h = box.x, box.y, box.w, box.h
  local filled = math.ceil(w * share)
  draw.rect(x, y, w, h, "#1f1a38")
  style.frame(x - 2, y - 2, w + 4, h + 4)
  draw.rect(x, y, math.ceil(w * trail), h, style.TEXT)
  draw.rect(x, y, filled, h, colors[2])
  draw.rect(x, y + 1, filled, 1, colors[1])
  draw.rect(x, y + h - 2, filled, 2, colors[3])
  draw.rect(x + filled - 1, y, math.min(filled, 1), h, colors[1])
  style.ornament("finial", x + w + 1, y + h // 2 - 6)
end

---@param player corbel.Player
---@param coins integer
local function draw_player(player, coins)
  local tick, most = corbel.tick(), player.max_hp
  local share, age = player.hp / most, tick - state.player.at
  local y = 12 + (age < 10 and age // 2 % 2 * 2 - 1 or 0)
  local box = { x = 33, y = y, w = PLAYER_BAR, h = BAR_H }
  draw_bar(box, share, trail_of(state.player, player.hp) / most, BLOOD)
  if share <= LOW_HEALTH then
    local beat = style.faded(style.CREAM, 0.3 + 0.3 * math.sin(tick / 8))
    draw.rect(box.x, y, math.ceil(box.w * share), BAR_H, beat)
  end
  for hp = HP_TO_A_NOTCH, most - 1, HP_TO_A_NOTCH do
    draw.rect(box.x + box.w * hp // most, y, 1, BAR_H, style.faded(style.INK, 0.5))
  end
  style.ornament("medallion", 20, y + 8, { frame = (age < WINCE_TICKS or share == 0) and 2 or 1 })

  local fresh = tick - state.coin_at < 12
  local coin = { clip = "coin", anchor = "center", time = fresh and tick / 20 or 0 }
  draw.sprite("kit:props.json", 42, fresh and 29 or 30, coin)
  local look = { color = fresh and style.TEXT or style.CREAM, outline = style.INK }
  draw.text(coins, 50, fresh and 23 or 24, look)
  for index, ability in ipairs { "dash", "air_jump" } do
    if player:has_ability(ability) then
      style.ornament("small_" .. ability, 128 - 12 * index, 31)
    end
  end
end

---@param boss corbel.Entity
local function draw_boss(boss)
  local width, height = draw.size()
  local box = { x = (width - BOSS_BAR) // 2, y = height - 18, w = BOSS_BAR, h = BAR_H }
  local most = math.min((corbel.tick() - state.fight_began) / FILL_TICKS, 1)
  local trail = trail_of(state.boss, boss.hp) / boss.max_hp
  draw_bar(box, math.min(boss.hp / boss.max_hp, most), math.min(trail, most), EMBER)
  style.ornament("finial", box.x - 17, box.y - 3, { frame = 2 })
  for phase = 1, #boss.phases - 1 do
    local x = box.x + box.w * phase // #boss.phases
    draw.rect(x, box.y, 1, box.h, style.INK)
    style.ornament("stud", x, box.y + box.h + 1)
  end
  local name = corbel.text("keeper.name")
  local w = draw.measure(name) + 12
  style.plate((width - w) // 2, box.y - 15, w, 14)
  draw.text(name, width // 2, box.y - 15, { align = "center", color = style.CREAM })
  style.ornament("crest", width // 2, box.y - 20)
end

local function draw_banner()
  local age = corbel.tick() - state.since
  local opacity = math.min(age, BANNER_TICKS - age, FADE_TICKS) / FADE_TICKS
  if state.caption and opacity > 0 then
    local x = draw.size() // 2
    local opened = 1 - (1 - math.min(age / 50, 1)) ^ 3
    style.heading(state.caption, x, 46, opacity)
    style.rule(x, 74, math.floor((draw.measure(state.caption) + 24) * opened), opacity)
    style.ornament("stud", x, 74, { alpha = opacity })
  end
end

---For `hud` in game.lua.
---@param room corbel.Room
---@param boss? corbel.Entity
function hud.draw(room, boss)
  if room.player then
    draw_player(room.player --[[@as corbel.Player]], room.game.saved.coins)
  end
  if boss then
    draw_boss(boss)
  else
    draw_banner()
  end
end

return hud
