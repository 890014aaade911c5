-- Gives the ability that the map names, and then leaves a `blessing` to make a moment of it.
local COLORS = { dash = { 0.55, 0.95, 1 }, air_jump = { 1, 0.82, 0.4 } }

---@type corbel.Kind
local feather = {
  extends = "pickup",
  w = 20,
  h = 30,
  sprite = "art/interface.json",
  look = { offset = { y = -20 } },
}

function feather:init()
  self:play(self.ability)
  self:set_light { radius = 90, color = COLORS[self.ability], flicker = 0.2 }
end

function feather:update(dt)
  self:set_look { offset = { y = math.floor(-20 + 2.5 * math.sin(corbel.tick() / 24)) } }
  if dt > 0 and corbel.tick() % 8 == 0 then
    local mote = { y = -14, w = 30, h = 26, gravity = -24, life = 1.4 }
    mote.color = COLORS[self.ability]
    self:particles(mote)
  end
end

function feather:on_collect()
  local fields =
    { x = self.x, y = self.y - 20, ability = self.ability, color = COLORS[self.ability] }
  self.room:play("gift", self.room:spawn("blessing", fields))
end

return feather
