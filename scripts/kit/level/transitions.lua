-- The ways that a door hides the screen. Each draws on the HUD, for a `darkness` above 0 and up to
-- 1. `closing` is true on the way out of a room.
local rooms = require "runtime.rooms"

---@type table<string, fun(darkness: number, closing: boolean)>
local transitions = {}

local BLACK = "#000000"
-- How far the wipe's edge leans, in pixels across for each pixel down.
local WIPE_LEAN = 0.25

function transitions.fade(darkness)
  local w, h = corbel.draw.size()
  corbel.draw.rect(0, 0, w, h, { 0, 0, 0, darkness })
end

---The player's middle on the HUD, or else the HUD's own.
---@param w integer
---@param h integer
---@return number x
---@return number y
local function focus(w, h)
  local player, view = rooms.player(), corbel.draw.view()
  if not player then
    return w / 2, h / 2
  end
  local x, y = (player.x - view.x) / view.w, (player.y - player.h / 2 - view.y) / view.h
  return math.min(math.max(x, 0), 1) * w, math.min(math.max(y, 0), 1) * h
end

function transitions.iris(darkness)
  local w, h = corbel.draw.size()
  local x, y = focus(w, h)
  local across, down, open = math.max(x, w - x), math.max(y, h - y), 1 - darkness
  -- It slows as it narrows, so that the eye can follow it to the player.
  local radius = math.sqrt(across * across + down * down) * open * (0.3 + 0.7 * open)
  for row = 0, h - 1 do
    local rise = row + 0.5 - y
    local half = math.sqrt(math.max(0, radius * radius - rise * rise))
    local left, right = math.floor(x - half + 0.5), math.floor(x + half + 0.5)
    corbel.draw.rect(0, row, math.max(0, left), 1, BLACK)
    corbel.draw.rect(right, row, math.max(0, w - right), 1, BLACK)
  end
end

---The dark comes in from the left, and leaves by the right.
function transitions.wipe(darkness, closing)
  local w, h = corbel.draw.size()
  local lean = h * WIPE_LEAN
  local edge = (closing and darkness or 1 - darkness) * (w + lean)
  local side = closing and -lean or w + lean
  local corners = {
    { x = side, y = 0 },
    { x = edge, y = 0 },
    { x = edge - lean, y = h },
    { x = side, y = h },
  }
  corbel.draw.polygon(corners, BLACK)
end

return transitions
