---@meta

---Questions about terrain and bodies, and the speed of game time.
---@class corbel.Physics
corbel.physics = {}

---A rectangle (`x, y, w, h`), a circle (`x, y, radius`) or a point (`x, y`).
---@class corbel.Region
---@field x number A rectangle's left edge, or a circle's centre.
---@field y number A rectangle's top edge, or a circle's centre.
---@field w? number A rectangle's width.
---@field h? number A rectangle's height.
---@field radius? number A circle's radius.

---"floor" is solid or one-way; solid entities count as "solid", and platforms as "one_way".
---@alias corbel.Terrain "solid"|"one_way"|"floor"|"hazard"|"ladder"|"none"

---Whether any terrain of that kind is in the region.
---@param region corbel.Region|corbel.Rect
---@param kind? corbel.Terrain "solid" by default
---@return boolean
function corbel.physics.terrain(region, kind) end

---The entities in the region, oldest first, without those whose body is dead.
---@param region corbel.Region|corbel.Rect
---@param layers? string|string[] all by default
---@return corbel.Entity[]
function corbel.physics.overlap(region, layers) end

---What stops a ray.
---@class corbel.RayOptions
---@field terrain? corbel.Terrain What terrain stops the ray; "solid" by default.
---@field layers? string|string[] The layers whose entities stop it; none by default.
---@field ignore? corbel.Entity An entity that it passes through.

---Where a ray was stopped.
---@class corbel.RayHit
---@field x number The point that it met.
---@field y number The point that it met.
---@field normal_x number With `normal_y`, a direction of length 1; zero if the ray began inside.
---@field normal_y number See `normal_x`.
---@field distance number From its start, in pixels.
---@field entity? corbel.Entity Nil for terrain.

---The first thing on the way from one point to another, or nil.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param options? corbel.RayOptions
---@return corbel.RayHit?
function corbel.physics.raycast(x1, y1, x2, y2, options) end

---An entity's `x` and `y`, with the parts of a pixel that it has gathered.
---@param entity corbel.Entity
---@return number x
---@return number y
function corbel.physics.exact_position(entity) end

---Scales game time from the next tick on; ticks and updates go on, with `dt` scaled.
---@param scale number from 0 to 16
function corbel.physics.set_time_scale(scale) end

---How an entity moves and what it meets: `body` in a kind, and what `set_body` takes.
---@class corbel.Body
---@field type? "actor"|"ghost"|"solid"|"platform" How it moves and what stops it; "actor" by default.
---@field layer? string "default" by default.
---@field ignores? string|string[] Layers that it never meets, whatever the matrix says.
---@field drag? number Speed falls by a factor of e^drag each second.
---@field bounce? number The share of its speed that comes back from a hit.
---@field mass? number Divides impulses; 1 by default.
---@field lock_x? boolean It never moves sideways.
---@field lock_y? boolean It never moves up or down.
---@field slopes? boolean False makes slopes stop it as walls do.
---@field one_ways? boolean False lets it through one-way floors and the tops of ladders.
---@field confined? boolean The room's edges are walls to it.
---@field holding? integer The side (-1 or 1) on which a moving solid that it touches carries it.
---@field nudge_up? number How far it may shift to slip round a corner that stops it rising.
---@field nudge_down? number The same, when falling.
---@field nudge_side? number The same, when moving sideways.
---@field dead? boolean It meets only terrain and solids, has no events, and queries miss it.

---@class corbel.Kind
---@field body? corbel.Body How its entities move, and what they meet.
---@field on_touch? fun(self: corbel.Entity, other: corbel.Entity) Runs on each tick of a touch.
---@field on_hazard? fun(self: corbel.Entity) Runs on each tick in a hazard.
---@field on_crush? fun(self: corbel.Entity, solid?: corbel.Entity) Replaces death by crushing.

---A function, or the name of one of the room's methods.
---@alias corbel.TriggerHandler string|fun(room: corbel.Room, who: corbel.Entity)

---A rectangle that reacts to a body's path; without one, it adds to the map's object of its name.
---@class corbel.Trigger
---@field x? number The left edge.
---@field y? number The top edge.
---@field w? number Width.
---@field h? number Height.
---@field enter? corbel.TriggerHandler Runs when a body comes in; a string names a method of the room.
---@field stay? corbel.TriggerHandler Runs on each later tick that the body is inside.
---@field exit? corbel.TriggerHandler Runs when the body has left, or has died.
---@field once? boolean Only the first visit counts, until the room is entered again or the player respawns.
---@field layers? string|string[] The layers that set it off; "player" by default.
---@field to? string The room that it leads to.
---@field at? string The object or trigger in that room at which the player arrives.
---@field press? string The action that he must press to go through.
---@field [string] any

---@class corbel.Room
---@field triggers? table<string, corbel.Trigger> Triggers, by name.

---@class corbel.GameDef
---@field layers? table<string, table<string, "pass"|"touch"|"block">> New layers, and how they meet.

---@class corbel.Entity
local Entity = {}

---Changes these settings of its body, over its kind's, and leaves the rest.
---@param settings corbel.Body
function Entity:set_body(settings) end

---Moves it at once, stopping at walls and following slopes. Parts of a pixel are carried over to
---the next move; edition 0.1 rounds them.
---@param dx number
---@param dy number
---@return boolean arrived
function Entity:move(dx, dy) end

---Adds to its velocity, divided by its mass.
---@param x number
---@param y number
function Entity:impulse(x, y) end

---Lets it fall through the one-way floor that it stands on, if it stands on one.
---@return boolean dropped
function Entity:drop_through() end

---The velocity of the solid that carries it, or zeros.
---@return number vx
---@return number vy
function Entity:lift_speed() end

---Whether it would be inside something that stops it, if it were moved that far.
---@param dx? number
---@param dy? number
---@param h? number a height to try in place of its own
---@return boolean
function Entity:blocked(dx, dy, h) end

---Whether it would have a floor right under it, if it were moved that far.
---@param dx? number
---@param dy? number
---@return boolean
function Entity:supported(dx, dy) end
