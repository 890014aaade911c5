-- The kit's brazier, whose light grows when it is lit.
local EMBERS = { radius = 36, color = "#a05030", flicker = 0.2 }
local BLAZE = { radius = 112, color = "#ff9c40", flicker = 0.35 }

---@type corbel.Kind
local checkpoint = { extends = "checkpoint", light = { radius = 0, bands = 10 } }

function checkpoint:update()
  if self.lit_for ~= self.state then
    self.lit_for = self.state
    self:set_light(self.state == "on" and BLAZE or EMBERS)
  end
end

return checkpoint
