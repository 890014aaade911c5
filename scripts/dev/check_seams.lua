-- For `corbel check`: rooms that are out of line, so that the view leaves both of them while the
-- player crosses from one to the other.
local game = require "runtime.game"
local native = require "native"
local world_map = require "kit.level.world_map"

local seams = {}

---@param first corbel.Rect
---@param second corbel.Rect
---@param start "x"|"y"
---@param size "w"|"h"
---@return number
local function overlap(first, second, start, size)
  return math.min(first[start] + first[size], second[start] + second[size])
    - math.max(first[start], second[start])
end

---@param site kit.Site
---@param other kit.Site
local function check_pair(site, other)
  local first, second = world_map.box_of(site), world_map.box_of(other)
  local across, down = overlap(first, second, "x", "w"), overlap(first, second, "y", "h")
  local shared, size, needed = down, "h", game.height
  if across > down then
    shared, size, needed = across, "w", game.width
  end
  -- A room smaller than the view can share no more than its whole edge.
  if shared > 0 and shared < math.min(needed, first[size], second[size]) then
    local message = "%s: warning: the rooms '%s' and '%s' share %d px of their edge, less than the "
      .. "view's %d, so a crossing shows what lies beyond them; line them up, or make one larger"
    native.warn(message:format(site.place:describe(), site.id, other.id, shared, needed))
  end
end

---@param room runtime.Room
function seams.check_room(room)
  local site = world_map.site_of(room.id, room.def)
  if not site then
    return
  end
  for _, other in ipairs(world_map.around(site)) do
    if site.id < other.id then
      check_pair(site, other)
    end
  end
end

return seams
