-- A hop that only pokes into the room above leaves the view with the room below. The new room's
-- cameras wait until the player lands there, or climbs higher than a hop.
local rig = require "kit.director.rig"
local rooms = require "runtime.rooms"
local settings = require "kit.director.settings"

local hops = {}

-- The seconds after which the view stops waiting, as for a player who hangs on a ledge.
local LONGEST_HOP = 1

---@type { time_left?: number }
local kept = corbel.keep("kit.director.hops", {})

---@param room runtime.Room the one that the player is leaving
---@param arrival runtime.Arrival
function hops.leave(room, arrival)
  local player, live = rooms.player(), rig.live()
  local upward = arrival.how == "edge" and player and player.y - player.h / 2 < room.bounds.y
  local waits = upward and settings.current.hop_height and live and live.guards_player
  kept.time_left = waits and LONGEST_HOP or nil
end

---@param player corbel.Entity
---@return boolean
local function is_hopping(player)
  local height = settings.current.hop_height
  if player.grounded or player.gravity <= 0 or not height then
    return false
  end
  local bounds, rise = rooms.current.bounds, math.min(player.vy, 0) ^ 2 / (2 * player.gravity)
  return bounds.y + bounds.h - player.y + rise <= height
end

---Whether the last room's camera is to stay live on this tick.
---@param player? corbel.Entity
---@param dt number
---@return boolean
function hops.waiting(player, dt)
  local left = kept.time_left
  local waits = left and left > 0 and player and rig.settled() and is_hopping(player)
  kept.time_left = waits and left - dt or nil
  return kept.time_left ~= nil
end

return hops
