-- Which enemies have noticed the player. The camera frames one of them at a time.
local audio = require "runtime.audio"
local clock = require "runtime.clock"
local director = require "kit.director"
local events = require "runtime.events"
local owners = require "runtime.owners"
local palette = require "kit.palette"
local senses = require "kit.enemies.senses"

---@class kit.Alerts: runtime.System
local alerts = {}

local MARK_TIME = 0.6

---@type { enemies: corbel.Entity[] } in the order that they were alerted; the first is framed
local kept = corbel.keep("kit.enemies.alerts", { enemies = {} })

---@param enemy corbel.Entity
local function forget(enemy)
  for index, each in ipairs(kept.enemies) do
    if each == enemy then
      table.remove(kept.enemies, index)
      return index == 1 and director.combat(kept.enemies[1])
    end
  end
end

---@param enemy corbel.Entity
---@param alerted boolean
function alerts.set(enemy, alerted)
  local mind = senses.mind(enemy)
  if alerted == (mind.alerted or false) then
    return
  end
  mind.alerted = alerted
  if alerted then
    mind.alerted_at = clock.time
    table.insert(kept.enemies, enemy)
    director.combat(kept.enemies[1])
    audio.play_kit("alert")
  else
    forget(enemy)
  end
  events.emit("enemy_alerted", enemy, alerted)
end

---@return boolean
function alerts.any()
  return kept.enemies[1] ~= nil
end

alerts.removing_key = "mind"

---@param record runtime.Entity
function alerts.removing(record)
  alerts.set(record.self, false)
end

function alerts.draw()
  for _, enemy in ipairs(kept.enemies) do
    local age = clock.time - owners.of(enemy).mind.alerted_at
    if age < MARK_TIME then
      local y = enemy.y - enemy.h - 18 - math.min(4, age * 60)
      corbel.draw.text(
        "!",
        enemy.x,
        y,
        { align = "center", color = palette.gold, outline = palette.ink }
      )
    end
  end
end

return alerts
