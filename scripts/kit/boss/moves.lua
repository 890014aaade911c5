-- Helpers that the boss's states and scenes share.
local audio = require "runtime.audio"
local director = require "kit.director"
local looks = require "runtime.looks"
local palette = require "kit.palette"
local rooms = require "runtime.rooms"

local moves = {}

---@param self corbel.Entity
---@return corbel.BossPhase
function moves.phase(self)
  return self.phases[math.min(self.phase, #self.phases)]
end

---Whether the boss has been in its state for that long, at its phase's tempo.
---@param self corbel.Entity
---@param seconds number
---@return boolean
function moves.lasted(self, seconds)
  return self:state_time() * (moves.phase(self).tempo or 1) >= seconds
end

---@param self corbel.Entity
---@return number x the player's, or the boss's own if there is no player
function moves.target_x(self)
  return (rooms.player() or self).x
end

---@param self corbel.Entity
function moves.face_player(self)
  local dx = moves.target_x(self) - self.x
  self.facing = dx == 0 and self.facing or dx < 0 and -1 or 1
end

---The warning that every attack begins with. From here on the boss no longer turns.
---@param self corbel.Entity
---@param clip string
function moves.telegraph(self, clip)
  moves.face_player(self)
  looks.show(self, clip)
  self:flash(0.1, palette.orange)
  audio.play_kit("alert", { pitch = 0.6 })
end

---@param self corbel.Entity
function moves.roar(self)
  audio.play_kit("roar")
  director.shake("rumble", { amplitude = 3, duration = 1 })
  self:particles {
    y = -self.h * 0.7,
    count = 24,
    speed = { 80, 200 },
    drag = 3,
    color = palette.gold,
  }
end

---@param self corbel.Entity
---@param ahead number where the blow lands, in front of the boss's feet
function moves.pound(self, ahead)
  audio.play_kit("slam")
  director.shake("bump")
  self:particles { x = ahead, sprite = "kit:effects.json", clip = "land_dust", speed = 0 }
  self:particles {
    x = ahead,
    y = -2,
    w = 24,
    count = 10,
    direction = { -2.4, -0.7 },
    speed = { 60, 170 },
    gravity = 600,
    size = { 1, 2 },
    color = palette.ash,
  }
end

---Shows where something is about to land.
---@param x number
---@param floor number
---@param half_width number
function moves.draw_mark(x, floor, half_width)
  local color = corbel.tick() // 6 % 2 == 0 and palette.gold or palette.red
  -- The dark edge sets it off from any scenery.
  corbel.draw.rect(x - half_width - 1, floor - 2, 2 * half_width + 2, 5, palette.ink)
  corbel.draw.rect(x - half_width, floor - 1, 2 * half_width, 3, color)
end

return moves
