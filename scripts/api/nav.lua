---@meta

---Paths for bodies that fly or walk.
corbel.nav = {}

---What `corbel.nav.path` takes.
---@class corbel.PathOptions
---@field speed? number In px/s; by default the entity's `speed`, or else 96.
---@field jump_speed? number The most that it takes off with; by default the entity's `jump_speed`, or else 280. With 0 it never jumps.
---@field step? integer The pixels between the places that are tried; by default a tile.
---@field limit? integer The most work that the search may do; 100,000 by default.

---A place for the feet.
---@class corbel.PathPoint
---@field x integer In pixels.
---@field y integer In pixels.
---@field jump? number The upward speed with which to leave the point before.
---@field speed? number The sideways speed of that jump.

---A list of `corbel.PathPoint`, which ends at the goal.
---@class corbel.Path
---@field [integer] corbel.PathPoint
---@field speed number The speed that it was planned for.
---@field next integer The point that `follow` is heading for.

---A way to a point of the room, round walls and hazards. The entity flies if its gravity is 0, and
---otherwise walks, drops and jumps.
---@param entity corbel.Entity
---@param x number
---@param y number
---@param options? corbel.PathOptions
---@return corbel.Path? path
---@return "unreachable"|"limit"|nil why there is none
function corbel.nav.path(entity, x, y, options) end

---Sets the entity's velocity and facing for one tick along a path. Call it on every tick.
---@param entity corbel.Entity
---@param path corbel.Path
---@return "moving"|"arrived"|"stuck"
function corbel.nav.follow(entity, path) end
