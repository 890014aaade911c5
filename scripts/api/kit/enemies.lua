---@meta kit.enemies

---Makes enemies from data: their numbers, and the transitions between states from a shared set.
local enemies = {}

---Returns an entity kind for an enemy. With `extends`, it changes only the fields that it names.
---@param enemy corbel.Enemy
---@return corbel.Kind
function enemies.kind(enemy) end

---Deals a hit to the player, if the player is in the region and no wall is in between. If the
---attacker is the player, it hurts enemies instead. Returns a list of the entities that were hurt.
---@param attacker corbel.Entity
---@param region corbel.Region|corbel.Rect
---@param hit corbel.Hit
---@return corbel.Entity[] entities
function enemies.strike(attacker, region, hit) end

---Deals a projectile's `damage` to the entity that it has touched, if that is the player. A
---`friendly` projectile hurts enemies instead. Call it from the projectile's `on_touch`. Returns
---whether the hit landed.
---@param shot corbel.Entity
---@param other corbel.Entity
---@return boolean landed
function enemies.shot_hits(shot, other) end

---Returns whether an entity is more than 256 pixels beside or below the room, so that it can be
---removed unseen.
---@param entity corbel.Entity
---@return boolean
function enemies.far_outside(entity) end

return enemies
