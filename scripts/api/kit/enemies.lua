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

---For a projectile's `on_touch`: deals its `damage` to the player, or to enemies if it is `friendly`.
---@param shot corbel.Entity
---@param other corbel.Entity
---@return boolean landed
function enemies.shot_hits(shot, other) end

---Whether an entity is more than 256 px beside or below the room.
---@param entity corbel.Entity
---@return boolean
function enemies.far_outside(entity) end

---The conditions `wall` and `drop`, for any entity that walks.
---@param entity corbel.Entity
---@return boolean wall
---@return boolean drop
function enemies.way_ahead(entity) end

return enemies
