-- A wall that attacks crack and then break.
local props = require "kit.props"

local SHEET, TILE = "kit:breakable.json", 16
local FLASH_TIME = 0.08

---@type corbel.Kind
local breakable = {
  w = TILE,
  h = 2 * TILE,
  gravity = 0,
  resizable = true,
  body = { type = "solid" },
  hp = 20,
  once = false,
  field_types = { hp = "positive", once = "boolean", loot = "kind|nil" },
  initial = "whole",
  states = { whole = {}, cracked = {} },
}

---@param self corbel.Entity
function breakable.setup(self)
  if self.once and corbel.save.collected(self) then
    self:remove()
  end
end

---@param self corbel.Entity
---@param count integer
---@param hit corbel.Hit
local function scatter(self, count, hit)
  self.room:particles {
    x = self.x,
    y = self.y - self.h / 2,
    w = self.w,
    h = self.h,
    count = count,
    sprite = SHEET,
    clip = "rubble",
    random_frame = true,
    facing = hit.direction,
    direction = { -1.9, -0.2 },
    speed = { 40, 150 },
    gravity = 600,
    bounce = 0.3,
    life = { 0.5, 1 },
  }
end

---@param self corbel.Entity
---@param hit corbel.Hit
function breakable.on_hurt(self, hit)
  self:set_state("cracked")
  corbel.audio.play("kit:sounds/crack.wav", { at = self })
  scatter(self, 3, hit)
end

---@param self corbel.Entity
---@param hit corbel.Hit
function breakable.on_death(self, hit)
  self:set_body { type = "ghost" }
  corbel.audio.play("kit:sounds/shatter.wav", { at = self })
  scatter(self, math.min(48, 2 + self.w * self.h // 40), hit)
  if self.loot then
    self.room:spawn(self.loot, { x = self.x, y = self.y })
  end
  if self.once then
    corbel.save.collect(self)
    corbel.save.write()
  end
  self:remove()
end

---@param self corbel.Entity
function breakable.draw(self)
  if not self.sprite then
    local cracked = self.state == "cracked"
    local flash = cracked and self:state_time() < FLASH_TIME and "#ffffffc0" or nil
    local picture = { clip = cracked and "cracked" or "whole", flash = flash }
    props.draw_tiled(self:box(), SHEET, TILE, TILE, picture)
  end
end

return breakable
