---@meta kit.enemies

---Enemies as data: numbers, and transitions between states from a shared set.
local enemies = {}

---Makes an entity kind; with `extends`, it changes only what it names.
---@param enemy corbel.Enemy
---@return corbel.Kind
function enemies.kind(enemy) end

---Hurts the player if he is in the region and no wall is in between; given him, it hurts the others.
---@param attacker corbel.Entity
---@param region corbel.Region|corbel.Rect
---@param hit corbel.Hit
---@return corbel.Entity[] victims
function enemies.strike(attacker, region, hit) end

return enemies
