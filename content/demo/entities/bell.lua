-- The great bell. A blow from the sword sets it swinging.
local director = require "kit.director"

-- It strikes at each end of its swing.
local FIRST_STROKE, BETWEEN_STROKES = 0.5, 2

---@type corbel.Kind
local bell = {
  w = 56,
  h = 72,
  gravity = 0,
  hp = 1,
  body = { type = "ghost", layer = "enemy" },
  sprite = "art/sprites.json",
  look = { order = -1 },
  initial = "still",
  states = {
    still = {
      enter = function(self)
        self:play("bell")
      end,
    },
    ringing = {
      enter = function(self)
        self:play("bell_ringing")
        self:after(FIRST_STROKE, "strike")
      end,
    },
  },
}

function bell:on_death()
  self:set_state("ringing")
  corbel.emit("bell_rung")
end

function bell:strike()
  corbel.audio.play("audio/bell.ogg", { volume = self.volume })
  director.shake {
    amplitude = 2 * (self.volume or 1),
    duration = 0.5,
    shape = "rumble",
    confined = true,
  }
  self:after(BETWEEN_STROKES, "strike")
end

return bell
