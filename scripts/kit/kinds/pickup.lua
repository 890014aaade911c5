-- Something that the player collects by touching it. It can switch an ability on.

---@type corbel.Kind
local pickup = {
  w = 12,
  h = 12,
  gravity = 0,
  sprite = "kit:props.json",
  body = { type = "ghost", layer = "pickup" },
  field_types = { ability = "ability|nil" },
}

---@param self corbel.Entity
function pickup.setup(self)
  self.stays_collected = self.once or self.once == nil and self.ability ~= nil
  if self.stays_collected and corbel.save.collected(self) then
    self:remove()
  end
end

---@param self corbel.Entity
function pickup.init(self)
  local icon = self.icon or self.ability and "ability" or "coin"
  if self.icon or self:has_clip(icon) then
    self:play(icon)
  end
end

---@param self corbel.Entity
---@param player corbel.Entity
function pickup.on_touch(self, player)
  if player ~= self.room.player then
    return
  end
  local ability, stays_collected = self.ability, self.stays_collected
  local x, y, room = self.x, self.y - self.h // 2, self.room
  if self.on_collect and self:on_collect(player) == false then
    return
  end
  if ability then
    player:set_ability(ability, true)
  end
  corbel.audio.play(ability and "kit:sounds/ability.wav" or "kit:sounds/pickup.wav")
  room:particles {
    x = x,
    y = y,
    sprite = "kit:effects.json",
    clip = "sparkle",
    speed = 0,
    life = 0.3,
  }
  if self:alive() then
    corbel.emit("pickup_collected", self, player)
  end
  if self:alive() then
    self:remove()
  end
  if stays_collected then
    corbel.save.collect(self)
    corbel.save.write()
  end
end

return pickup
