-- Doors that lead to one another, each with its own transition.
local caption = require "caption"
local dusk = require "dusk"

local draw = corbel.draw

---@param x number
---@param at string the door that it leads to
---@param transition corbel.DoorTransition
---@return table
local function door(x, at, transition)
  local zone = { x = x - 12, y = 208, w = 24, h = 32 }
  zone.to, zone.at, zone.press, zone.transition = "doors", at, "up", transition
  return zone
end

---@type corbel.Room
local room = {
  position = { x = 7200, y = 0 },
  triggers = {
    fade = door(120, "iris", "fade"),
    iris = door(240, "wipe", "iris"),
    wipe = door(360, "fade", "wipe"),
  },
  tiles = [[
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    .............................#
    ..P..........................#
    ##############################
    ##############################
  ]],
}

function room:draw()
  dusk()
  draw.layer("back")
  for name, zone in pairs(room.triggers) do
    local middle = zone.x + zone.w / 2
    draw.circle(middle, zone.y + 8, 15, "#938db2")
    draw.rect(middle - 15, zone.y + 8, 31, 24, "#938db2")
    draw.circle(middle, zone.y + 8, 11, "#120e22")
    draw.rect(middle - 11, zone.y + 8, 23, 24, "#120e22")
    draw.text(name, middle, zone.y - 22, { align = "center", outline = "#120e22" })
  end
  caption("16. Transitions", "Press up at a door, for a fade, an iris or a wipe.")
end

return room
