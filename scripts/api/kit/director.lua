---@meta kit.director

---The camera's policy. Asking for what already holds does nothing, so these may run on every tick.
local director = {}

---Blends to an area of the current room, which holds until the player has been in it and left.
---@param area string
---@param options? { blend?: string|corbel.Blend, offset?: corbel.Offset }
function director.switch(area, options) end

---Starts or ends the boss camera. Given the boss, it keeps both fighters in view.
---@param boss corbel.Entity|boolean|nil
function director.boss(boss) end

---Widens the view and leans it toward an enemy, until he dies or this is given false.
---@param enemy corbel.Entity|false|nil
function director.combat(enemy) end

---Starts a shake, which adds to any that are running.
---@param shake string|corbel.Shake A preset's name, or a shake.
---@param changes? corbel.Shake Replaces some of its fields.
function director.shake(shake, changes) end

return director
