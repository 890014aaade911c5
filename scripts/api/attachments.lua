---@meta

---Where an attached entity is held. With neither `x` nor `y`, it is held where it is.
---@class corbel.AttachOptions
---@field x? number How far its feet are ahead of its parent's.
---@field y? number How far its feet are below its parent's.
---@field mirror? boolean False makes `x` mean to the right, and leaves its `facing` alone.

---@class corbel.Entity
local Entity = {}

---Makes it move, turn and be removed with another entity. Call it again to move it. Edition 0.2.
---@param parent corbel.Entity
---@param options? corbel.AttachOptions
function Entity:attach(parent, options) end

---Lets it go, with the velocity that it has. Edition 0.2.
function Entity:detach() end

---The entity that it is attached to, or nil. Edition 0.2.
---@return corbel.Entity?
function Entity:attached_to() end
