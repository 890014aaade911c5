-- Something that the player collects by touching it. It can switch one of his abilities on.
local abilities = require "kit.player.abilities"
local audio = require "runtime.audio"
local schema = require "runtime.schema"

---@type corbel.Kind
local pickup = {
  w = 12,
  h = 12,
  gravity = 0,
  sprite = "kit:props.json",
  body = { type = "ghost", layer = "pickup" },
  field_types = { ability = "ability|nil" },
}

---@param fields table
---@return string?
local function complaint(fields)
  return fields.ability and abilities.complaint(fields.ability) or nil
end

-- The level asks this about each of a map's objects, before it is spawned.
pickup["kit.complaint"] = complaint

---@param self corbel.Entity
function pickup.init(self)
  schema.expect(self.ability, "string|nil", "a pickup's ability")
  local fault = complaint(self)
  if fault then
    error(fault)
  end
  if self.once or self.once == nil and self.ability then
    local name = self.name ~= "" and self.name or ("%d,%d"):format(self.x, self.y)
    self.saved_as = ("%s/%s/%s"):format(self.room.id, self.kind, name)
    if corbel.save.collected(self) then
      return self:remove()
    end
  end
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
  local ability, saved_as = self.ability, self.saved_as
  local x, y, room = self.x, self.y - self.h // 2, self.room
  if self.on_collect and self:on_collect(player) == false then
    return
  end
  if ability then
    player:set_ability(ability, true)
  end
  audio.play_kit(ability and "ability" or "pickup")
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
  if saved_as then
    corbel.save.collect(self)
    corbel.save.write()
  end
end

return pickup
