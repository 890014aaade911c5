---@meta kit.director

---Chooses what the camera shows. Asking `switch`, `boss` or `combat` for what already holds does
---nothing, so they may be called on every tick.
local director = {}

---Blends the camera to an area of the current room. That area stays current until the player has
---been in it and left.
---@param area string
---@param options? { blend?: string|corbel.Blend, offset?: corbel.Offset }
function director.switch(area, options) end

---Starts the boss camera, or ends it if given false or nil. Given the boss's entity, it keeps both
---the boss and the player in view.
---@param boss corbel.Entity|boolean|nil
function director.boss(boss) end

---Widens the view and leans it toward an enemy, until that enemy dies or this is called with false.
---@param enemy corbel.Entity|false|nil
function director.combat(enemy) end

---Starts a camera shake, which adds to any that are running. `shake` is a preset's name or a table,
---and `changes` replaces some of its fields.
---@param shake string|corbel.Shake
---@param changes? corbel.Shake
function director.shake(shake, changes) end

return director
