---@meta

---Finds and follows paths, for entities that fly or walk.
corbel.nav = {}

---The options of `corbel.nav.path`.
---@class corbel.PathOptions
---@field speed? number How fast the entity will travel, in px/s; by default its `speed`, or else 96.
---@field jump_speed? number The fastest that the entity can leave the ground, in px/s; by default its `jump_speed`, or else 280. With 0 it never jumps.
---@field step? integer The distance in pixels between the places that the search tries; one tile by default.
---@field limit? integer The most work that the search may do before it gives up; 100,000 by default.

---One point of a path: a place for the entity's feet.
---@class corbel.PathPoint
---@field x integer Its x in the room, in pixels.
---@field y integer Its y in the room, in pixels.
---@field jump? number If this point is reached by a jump from the one before, that jump's upward speed in px/s.
---@field speed? number The sideways speed of that jump, in px/s.

---A list of points that ends at the goal.
---@class corbel.Path
---@field [integer] corbel.PathPoint The points, in order.
---@field speed number The speed that the path was planned for, in px/s.
---@field next integer The index of the point that `corbel.nav.follow` is heading for.

---Finds a way for the entity to a point of the room, around walls and hazards. The entity flies if
---its gravity is 0, and otherwise walks, drops and jumps. Returns the path. If it finds none, it
---returns nil and the reason: "unreachable", or "limit" if the search gave up.
---@param entity corbel.Entity
---@param x number
---@param y number
---@param options? corbel.PathOptions
---@return corbel.Path? path
---@return "unreachable"|"limit"|nil reason
function corbel.nav.path(entity, x, y, options) end

---Sets the entity's velocity and facing to go along a path; call it on every tick. Returns
---"moving", "arrived", or "stuck" if the entity has come no nearer to its next point for 1.5
---seconds.
---@param entity corbel.Entity
---@param path corbel.Path
---@return "moving"|"arrived"|"stuck"
function corbel.nav.follow(entity, path) end
