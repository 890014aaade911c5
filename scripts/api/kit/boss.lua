---@meta kit.boss

---A boss as data: an enemy that also has the fight's states, attacks and scenes.
local boss = {}

---Makes an entity kind. Without `extends`, the description must give all of a boss's numbers.
---@param description corbel.Boss
---@return corbel.Kind
function boss.kind(description) end

---Draws the blinking mark that shows where something is about to land.
---@param x number
---@param floor number
---@param half_width number
function boss.draw_mark(x, floor, half_width) end

return boss
