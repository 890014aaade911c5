---@meta kit.enemies

---Enemies as data: numbers, and transitions between states from a shared set.
local enemies = {}

---Makes an entity kind; with `extends`, it changes only what it names.
---@param enemy corbel.Enemy
---@return corbel.Kind
function enemies.kind(enemy) end

---Hurts the player if the player is in the region and no wall is in between. If the attacker is the
---player, it hurts enemies instead.
---@param attacker corbel.Entity
---@param region corbel.Region|corbel.Rect
---@param hit corbel.Hit
---@return corbel.Entity[] entities that were hurt
function enemies.strike(attacker, region, hit) end

return enemies
