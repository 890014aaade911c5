---@meta kit.props

---What the things that stand in a room have in common.
local props = {}

---The entities in a region whose body is of the type "actor", oldest first.
---@param region corbel.Region|corbel.Rect
---@return corbel.Entity[]
function props.actors_in(region) end

---Plays a sound, unless the entity is more than half a screen out of view.
---@param entity corbel.Entity
---@param file string
---@param options? corbel.SoundOptions
function props.sound(entity, file, options) end

---Fills a rectangle with copies of a picture of `w` by `h`, and then lifts any `corbel.draw.clip`.
---@param box corbel.Rect
---@param sprite corbel.Sprite
---@param w integer
---@param h integer
---@param options? corbel.SpriteOptions
function props.draw_tiled(box, sprite, w, h, options) end

return props
