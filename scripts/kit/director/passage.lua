-- Lines the view up with the opening between two rooms, before and just after the player crosses.
-- It gives the camera's brain a lane: the stretch that both rooms share, which the view eases into
-- while the player stays in sight.
local clamp = require "kit.clamp"
local editions = require "runtime.editions"
local native = require "native"
local rig = require "kit.director.rig"
local rooms = require "runtime.rooms"
local targets = require "kit.director.targets"

local passage = {}

-- How many seconds ahead the player's path is predicted.
local FORESIGHT = 0.3
-- Once lined up, the view stays so within this many player heights of the edge, so that it does not
-- bob while the player hesitates in a doorway.
local DOORWAY = 2
-- A fall is foreseen for longer, since the view runs ahead of it by up to this many pixels.
local FALL_FORESIGHT, FALL_LEAD = 0.6, 80
-- A fall at this many px/s or more counts as fast.
local FAST_FALL = 260
local FALLING = { terrain = "floor" }

---@class kit.Passage
---@field other? corbel.Rect the room across the edge
---@field left? corbel.Rect the room that the player has left on this tick
---@field sideways? boolean the edge is vertical
---@field reach? number how far from the edge the player may go before the lane is given up
local kept = corbel.keep("kit.director.passage", {})

---@param start number
---@param size number
---@param other_start number
---@param other_size number
---@param along boolean the lane runs along this axis, through both rooms
---@return number start
---@return number size
local function span(start, size, other_start, other_size, along)
  local far, other_far = start + size, other_start + other_size
  local first, last = math.max(start, other_start), math.min(far, other_far)
  if along or last <= first then
    first, last = math.min(start, other_start), math.max(far, other_far)
  end
  return first, last - first
end

---@param box corbel.Rect
---@param x number
---@param y number
---@return number dx from the point to the box
---@return number dy
local function way_to(box, x, y)
  return clamp(x, box.x, box.x + box.w) - x, clamp(y, box.y, box.y + box.h) - y
end

---@param player corbel.Entity
---@param other corbel.Rect
---@param sideways boolean
---@param distance number
---@param time number seconds until the player crosses
local function open(player, other, sideways, distance, time)
  kept.other, kept.sideways = other, sideways
  kept.reach = math.max(distance + player.h / 2, DOORWAY * player.h)
  local room = rooms.current.bounds
  local x, w = span(room.x, room.w, other.x, other.w, sideways)
  local y, h = span(room.y, room.h, other.y, other.h, not sideways)
  native.camera_lane({ x = x, y = y, w = w, h = h }, time, targets.of(player), player.h)
end

local function close()
  if kept.other then
    kept.other = nil
    native.camera_lane(nil)
  end
end

---Opens the lane to a neighbour that the player is on course for, with no wall in the way.
---@param player corbel.Entity
---@param x number the player's middle
---@param y number
local function look_ahead(player, x, y)
  local room = rooms.current
  local bounds, pull = room.bounds, player.grounded and 0 or player.gravity
  local vy = player.vy
  local seconds = vy > 0 and FALL_FORESIGHT or FORESIGHT
  local dx, dy = player.vx * seconds, (vy + pull * seconds / 2) * seconds
  local left, top = x + dx - bounds.x, y + dy - bounds.y
  if left >= 0 and left < bounds.w and top >= 0 and top < bounds.h then
    return
  end
  for _, neighbour in ipairs(room.neighbours) do
    local box = neighbour.box
    local to_x, to_y = way_to(box, x, y)
    local sideways = to_y == 0 and to_x * dx > 0
    local share = sideways and to_x / dx or to_x == 0 and to_y * dy > 0 and to_y / dy
    if share and share * seconds <= (to_y > 0 and seconds or FORESIGHT) then
      -- The ray ends past the edge, where the neighbour may have a wall. To a side it is level,
      -- since the arc of a jump soon returns to the height of the doorway.
      local past = share + 1 / math.abs(sideways and dx or dy)
      local end_x, end_y = x + dx * past, sideways and y or y + dy * past
      if not corbel.physics.raycast(x, y, end_x, end_y, to_y > 0 and FALLING or nil) then
        local unled = to_y > 0 and math.max(1 - FALL_LEAD / to_y, 0) or 1
        return open(player, box, sideways, math.abs(to_x + to_y), share * seconds * unled)
      end
    end
  end
end

---@param player corbel.Entity
---@param left corbel.Rect
local function look_back(player, left)
  local room = rooms.current.bounds
  local overlap_x = math.min(room.x + room.w, left.x + left.w) - math.max(room.x, left.x)
  local overlap_y = math.min(room.y + room.h, left.y + left.h) - math.max(room.y, left.y)
  open(player, left, overlap_x < overlap_y, 0, 0)
end

---@param player? corbel.Entity
function passage.update(player)
  local left = kept.left
  kept.left = nil
  if not (player and rooms.current.neighbours[1]) then
    return close()
  elseif left then
    return look_back(player, left)
  end
  local x, y = player.x, player.y - player.h / 2
  if kept.other then
    if rig.crossing() then
      return
    end
    local along, across = way_to(kept.other, x, y)
    if not kept.sideways then
      along, across = across, along
    end
    if across == 0 and math.abs(along) <= kept.reach then
      return
    end
    close()
  end
  look_ahead(player, x, y)
end

---@param room runtime.Room
---@param arrival runtime.Arrival
function passage.leave(room, arrival)
  close()
  local player = rooms.player()
  local sideways = player
    and (player.x < room.bounds.x or player.x >= room.bounds.x + room.bounds.w)
  -- Unless blends ease over, the player's push on the last room's view would add to the first step.
  -- In a fall that view must go on showing what is coming.
  local level = player and player.vy < FAST_FALL
  if arrival.how == "edge" and sideways and level and not editions.rules.blends_ease_over then
    rig.stop_guarding()
  end
  local box, by = room.bounds, arrival.how == "edge" and arrival.shift
  kept.left = by and { x = box.x + by.x, y = box.y + by.y, w = box.w, h = box.h } or nil
end

return passage
