-- Spawns what a dead enemy leaves behind, spread out along its width.
local entities = require "runtime.entities"
local tables = require "runtime.tables"

local GAP = 14

---@param self corbel.Entity
return function(self)
  local loot = tables.list_of(self.loot or {})
  for index, kind in ipairs(loot) do
    local aside = math.min(GAP, self.w / #loot) * (index - (#loot + 1) / 2)
    entities.spawn(kind, { x = self.x + math.floor(aside), y = self.y - 2 })
  end
end
