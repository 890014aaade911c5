---@meta

---Where an attached entity is held. With neither `x` nor `y`, it keeps its present offset from its
---parent.
---@class corbel.AttachOptions
---@field x? number How many pixels its feet are ahead of its parent's, in the direction that the parent faces.
---@field y? number How many pixels its feet are below its parent's.
---@field mirror? boolean If false, `x` is measured to the right and the entity does not turn with its parent. True by default.

---@class corbel.Entity
local Entity = {}

---Attaches the entity to a parent, so that it moves, turns and is removed with that parent. Call it
---again to change the offset or the parent. An attachment that would make a cycle is an error.
---Edition 0.2.
---@param parent corbel.Entity
---@param options? corbel.AttachOptions
function Entity:attach(parent, options) end

---Detaches the entity from its parent. It keeps the velocity that it has. Edition 0.2.
function Entity:detach() end

---Returns the entity's parent, or nil if it is not attached. Edition 0.2.
---@return corbel.Entity?
function Entity:attached_to() end
