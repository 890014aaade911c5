-- Keeps an upgraded `max_hp` in the save. It is saved only if it changed in play, so that
-- game.lua's value applies until then.
local editions = require "runtime.editions"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"
local save = require "runtime.save"

---@type runtime.System
local max_hp = {}

local progress = save.section("progress")

---@return runtime.Entity?
local function find_player()
  return editions.rules.saved_max_hp and owners.find(rooms.player()) or nil
end

---@param value any
---@return number?
local function usable(value)
  return type(value) == "number" and value > 0 and value or nil
end

function max_hp.room_populate()
  local record = find_player()
  if not record or record.unupgraded then
    return
  end
  record.unupgraded = { max_hp = rawget(record.self, "max_hp") }
  if usable(progress.max_hp) then
    record.self.max_hp, record.self.hp = progress.max_hp, progress.max_hp
  end
end

function max_hp.saving()
  local record = find_player()
  if record then
    local own = rawget(record.self, "max_hp")
    progress.max_hp = own ~= (record.unupgraded or {}).max_hp and usable(own) or nil
  end
end

max_hp.room_leaving = max_hp.saving

function max_hp.save_reset()
  local record = find_player()
  if record then
    local self = record.self
    self.max_hp = (record.unupgraded or {}).max_hp
    if usable(self.hp) and usable(self.max_hp) then
      self.hp = math.min(self.hp, self.max_hp)
    end
  end
end

return max_hp
