---@meta kit.boss

---Makes bosses. A boss is an enemy that also has a fight's states, attacks and scenes.
local boss = {}

---Returns an entity kind for a boss. Without `extends = "boss"`, the description must give every
---one of a boss's numbers.
---@param description corbel.Boss
---@return corbel.Kind
function boss.kind(description) end

---Draws the blinking mark that warns where an attack will land. The mark is centred on `x` at the
---height `floor`, and reaches `half_width` pixels to each side.
---@param x number
---@param floor number
---@param half_width number
function boss.draw_mark(x, floor, half_width) end

return boss
