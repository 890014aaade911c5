-- Eases what belongs to a whole room, such as its ambient colour, from the old room's value to the
-- new one's after the player crosses an edge. Through a door, the change is at once.
local clock = require "runtime.clock"

---@class runtime.RoomEasing: runtime.System
local room_easing = {}

local SECONDS = 0.6

local elapsed = SECONDS
-- Counts the crossings, so that each eased value notices a new one.
local crossings = 0

---@param arrival runtime.Arrival
function room_easing.room_leaving(_, arrival)
  elapsed = arrival.how == "edge" and 0 or SECONDS
  crossings = crossings + 1
end

function room_easing.begin_tick()
  if elapsed < SECONDS then
    elapsed = math.min(elapsed + clock.real_dt, SECONDS)
  end
end

---@return number weight of the new room: 0 at a crossing, and 1 once the easing is over
function room_easing.weight()
  local part = elapsed / SECONDS
  return part < 1 and math.min(1, part * part * (3 - 2 * part)) or 1
end

---@class runtime.Eased
---@field crossings integer
---@field from? number[]
---@field shown? number[]
local Eased = {}
Eased.__index = Eased

---Call it on every tick, with lists of one length.
---@param wanted number[] the current room's values; it must not change afterwards
---@return number[] shown `wanted` itself, unless a crossing is being eased
function Eased:follow(wanted)
  if self.crossings ~= crossings then
    self.crossings, self.from = crossings, self.shown
  end
  local from = self.from
  local weight = from and from ~= wanted and room_easing.weight() or 1
  self.shown = wanted
  if from and weight < 1 then
    self.shown = {}
    for index, value in ipairs(wanted) do
      self.shown[index] = from[index] + (value - from[index]) * weight
    end
  end
  return self.shown
end

---@return runtime.Eased
function room_easing.new()
  return setmetatable({ crossings = crossings }, Eased)
end

return room_easing
