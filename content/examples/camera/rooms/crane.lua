-- A rail, a roll, standing noise, a locked axis, and a scene that uses the rail.
local caption = require "caption"

local COLUMNS, FLOOR = 180, 384
local RAIL = { { 240, 340 }, { 380, 290 }, { 520, 290 }, { 660, 350 } }
local STOPS = {
  { 720, "13. A rail", "The centre keeps to the line. F3 shows its handles." },
  { 1200, "14. Roll", "The view turns, and still keeps inside the room." },
  { 1680, "15. Noise", "Stand still. The camera sways as if it were hand-held." },
  { 2160, "16. A locked axis", "Climb the steps. The view follows only sideways." },
  { 2520, "17. Look-ahead", "The lead grows with your speed, and stays when you stop." },
  { math.huge, "18. A rail in a scene", "Stand on the pad, and a scene flies back over the rail." },
}

---@param stop integer
---@return fun(room: corbel.Room): boolean
local function during(stop)
  return function(room)
    local x = room.player.x
    return x < STOPS[stop][1] and x >= (stop > 1 and STOPS[stop - 1][1] or 120)
  end
end

---@param column integer
---@return string
local function step_at(column)
  return ("."):rep(column) .. "=====\n.\n"
end

---@type corbel.Room
local room = {
  position = { x = 8480, y = -128 },
  tiles = (".\n"):rep(18) .. step_at(124) .. step_at(118) .. ("."):rep(112) .. "=====\n..P\n" .. (
    ("#"):rep(COLUMNS) .. "\n"
  ):rep(12),
  cameras = {
    track = { rail = RAIL, when = during(1) },
    tilted = { roll = 0.15, blend = "lazy", when = during(2) },
    handheld = { noise = 5, when = during(3) },
    level = { lock_y = FLOOR - 60, when = during(4) },
  },
  triggers = {
    pad = {
      x = 2680,
      y = FLOOR - 6,
      w = 32,
      h = 6,
      once = true,
      enter = function(self)
        self:play("flight")
      end,
    },
  },
  cutscenes = {},
}

function room.cutscenes.flight(self, scene)
  scene:fade("out", 0.3)
  scene:pan(RAIL[1][1], RAIL[1][2], 0)
  scene:fade("in", 0.3)
  scene:together(function()
    scene:rail("track", 2.5)
  end, function()
    scene:roll(-0.1, 1.25)
    scene:roll(0, 1.25)
  end)
  scene:fade("out", 0.3)
  scene:pan(self.player, 0)
  scene:fade("in", 0.3)
end

function room:draw()
  for index = 2, #RAIL do
    local from, to = RAIL[index - 1], RAIL[index]
    corbel.draw.line(from[1], from[2], to[1], to[2], "#b090ff")
  end
  local pad = room.triggers.pad
  corbel.draw.rect(pad.x, pad.y, pad.w, pad.h, "#f5d250")
  for _, stop in ipairs(STOPS) do
    if self.player.x < stop[1] then
      return caption(stop[2], stop[3])
    end
  end
end

return room
