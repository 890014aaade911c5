-- Eases the ambient colour from the old room's to the new one's after the player crosses an edge.
-- Through a door, it changes at once.
local clock = require "runtime.clock"

---@class runtime.AmbientEasing: runtime.System
local ambient_easing = {}

local SECONDS = 0.6

local elapsed = SECONDS
---@type number[]?, number[]? the channels when the last room was left, and as last shown
local from, shown

---@param arrival runtime.Arrival
function ambient_easing.room_leaving(_, arrival)
  elapsed, from = arrival.how == "edge" and 0 or SECONDS, shown
end

function ambient_easing.begin_tick()
  if elapsed < SECONDS then
    elapsed = math.min(elapsed + clock.real_dt, SECONDS)
  end
end

---Call it on every tick.
---@param wanted number[] the current room's channels, which must not change afterwards
---@return number[] shown `wanted` itself, unless a crossing is being eased
---@return number weight of the new room: 0 at a crossing, and 1 once the easing is over
function ambient_easing.follow(wanted)
  local part = elapsed / SECONDS
  local weight = part < 1 and math.min(1, part * part * (3 - 2 * part)) or 1
  local channels = wanted
  if from and from ~= wanted and weight < 1 then
    channels = {}
    for index, value in ipairs(wanted) do
      channels[index] = from[index] + (value - from[index]) * weight
    end
  end
  shown = channels
  return channels, weight
end

return ambient_easing
