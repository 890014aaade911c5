---@meta kit.props

---Helpers for the kit's props, and for a game's copies of them.
local props = {}

---Returns a list of the entities in a region whose body has the type "actor", oldest first.
---@param region corbel.Region|corbel.Rect
---@return corbel.Entity[]
function props.actors_in(region) end

---Fills a rectangle with copies of a sprite whose frames are `w` by `h` pixels, from a `draw`
---function. It lifts any limit that `corbel.draw.clip` has set.
---@param box corbel.Rect
---@param sprite corbel.Sprite
---@param w integer
---@param h integer
---@param options? corbel.SpriteOptions
function props.draw_tiled(box, sprite, w, h, options) end

return props
