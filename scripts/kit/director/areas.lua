-- Chooses the current camera area: the one that holds the player, unless a trigger or a script has
-- switched to another.
local native = require "native"
local rig = require "kit.director.rig"
local rooms = require "runtime.rooms"

local areas = {}

-- How far the player may stray from an area before another takes over.
local MARGIN = 8
-- A blend after a longer teleport would fly over everything between, with the player out of sight.
local LONGEST_BLENDED_WARP = 48
local CUT = { style = "cut", duration = 0 }

---@class kit.CurrentArea
---@field name? string nil is the whole room
---@field offset_x number added to the camera's offset by a trigger or a script
---@field offset_y number
---@field chosen? boolean an area has been chosen since the room was entered or reset
---@field awaited? boolean a script chose it, and the player has yet to go in
---@field held? boolean a script has asked for it on this tick
---@field asked_before? boolean a script asked for it on the last tick
---@field insisted? boolean a script asked for it on this tick and the last
---@field trigger? string the name of the trigger that gave the offset
---@field open? boolean the player has been where no area reaches, so the whole room is a fallback
local kept = corbel.keep("kit.director.areas", { offset_x = 0, offset_y = 0 })

---@return kit.CameraLayout
local function layout()
  return rooms.current.camera_layout
end

---@param name? string
---@return kit.Area
function areas.named(name)
  return layout().areas[name] or layout().whole
end

---@return kit.Area area
---@return number offset_x the area's and the trigger's
---@return number offset_y
function areas.current()
  local area = areas.named(kept.name)
  return area, area.offset.x + kept.offset_x, area.offset.y + kept.offset_y
end

---Whether a script has chosen an area that the player is not in, or holds one wherever the player
---goes.
---@return boolean
function areas.aimed_away()
  return kept.awaited or kept.insisted or false
end

---@param area kit.Area
---@param entity corbel.Entity
---@return number
local function distance(area, entity)
  return native.camera_distance(area.shape, entity.x, entity.y - entity.h / 2)
end

---@param area kit.Area
---@param entity corbel.Entity
---@return boolean
function areas.has_left(area, entity)
  return distance(area, entity) >= MARGIN
end

---@param player corbel.Entity
---@param without_trigger? boolean
---@return kit.Area?
local function smallest_holding(player, without_trigger)
  for _, area in ipairs(layout().by_size) do
    if not (without_trigger and area.has_trigger) and distance(area, player) == 0 then
      return area
    end
  end
end

---@param name? string
---@param offset_x number
---@param offset_y number
---@return boolean changed
local function take(name, offset_x, offset_y)
  local same = name == kept.name and offset_x == kept.offset_x and offset_y == kept.offset_y
  kept.awaited = name == kept.name and kept.awaited or nil
  kept.name, kept.offset_x, kept.offset_y, kept.trigger = name, offset_x, offset_y, nil
  return not same
end

---Forgets the area, so that the next tick takes the one that holds the player.
function areas.reset()
  kept.name, kept.offset_x, kept.offset_y = nil, 0, 0
  kept.chosen, kept.awaited, kept.held, kept.open, kept.trigger = nil, nil, nil, nil, nil
end

function areas.reloaded()
  if kept.name and not layout().areas[kept.name] then
    areas.reset()
  end
  kept.chosen = kept.name and kept.chosen
  if kept.trigger then
    local switch = layout().switches[kept.trigger]
    local holds = switch and (switch.area or kept.name) == kept.name
    kept.offset_x, kept.offset_y = holds and switch.offset.x or 0, holds and switch.offset.y or 0
  end
end

---@param player? corbel.Entity
local function choose_first(player)
  if not kept.chosen and player then
    local area = smallest_holding(player)
    kept.name, kept.chosen, kept.open = area and area.name, true, not area or nil
  end
end

---@param switch kit.Switch
---@param player? corbel.Entity
---@param trigger? string its name, unless a script asks
function areas.switch(switch, player, trigger)
  choose_first(player)
  local before = kept.name
  kept.chosen = kept.chosen or switch.area ~= nil
  if take(switch.area or before, switch.offset.x, switch.offset.y) then
    rig.blend_next(switch.blend or areas.named(kept.name).blend, true)
  end
  kept.trigger = trigger
  if not trigger then
    local outside = player and areas.has_left(areas.named(kept.name), player)
    kept.held, kept.awaited = true, kept.awaited or kept.name ~= before or outside or nil
  end
end

---@return boolean
local function on_trigger()
  local triggers = rooms.current.triggers
  for name in native.unordered_next, layout().switches do
    if triggers[name].touching then
      return true
    end
  end
  return false
end

---@param player corbel.Entity
---@return kit.Area? successor
local function find_successor(player)
  if not kept.name then
    -- The whole room always holds the player. An area that has a trigger waits for it.
    return smallest_holding(player, true)
  elseif areas.has_left(areas.named(kept.name), player) and not on_trigger() then
    return smallest_holding(player) or kept.open and layout().whole or nil
  end
end

---@param player? corbel.Entity
---@param warp number how far the player has teleported on this tick
function areas.update(player, warp)
  choose_first(player)
  local held = kept.held
  kept.held, kept.insisted = nil, held and kept.asked_before
  kept.asked_before = held
  if not player then
    return
  elseif kept.awaited then
    kept.awaited = distance(areas.named(kept.name), player) > 0 or nil
    return
  end
  local successor = not held and find_successor(player)
  if successor and take(successor.name, 0, 0) then
    local far = warp > LONGEST_BLENDED_WARP
    rig.blend_next(far and CUT or successor.blend, far)
  end
end

return areas
