-- The kit's shockwave, as a crest of fire.
local effects = require "keeper.effects"

---@type corbel.Kind
return {
  extends = "shockwave",
  sprite = "art/spells.json",
  look = { order = 6 },
  light = { radius = 60, color = "#ff8030", shadows = false },
  update = function(self, dt)
    if dt > 0 then
      effects.sparks(self, { x = -10, y = -6, w = 16, h = 10, gravity = -120, life = 0.4 })
    end
  end,
}
