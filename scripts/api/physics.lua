---@meta

---Queries about terrain and bodies, and the speed of game time.
---@class corbel.Physics
corbel.physics = {}

---A part of the room, in pixels: a rectangle (`x, y, w, h`), a circle (`x, y, radius`) or a point
---(`x, y`).
---@class corbel.Region
---@field x number A rectangle's left edge, or a circle's centre.
---@field y number A rectangle's top edge, or a circle's centre.
---@field w? number A rectangle's width.
---@field h? number A rectangle's height.
---@field radius? number A circle's radius.

---A kind of terrain. "floor" means solid or one-way. A solid entity counts as "solid", and a
---platform as "one_way".
---@alias corbel.Terrain "solid"|"one_way"|"floor"|"hazard"|"ladder"|"none"

---Returns whether the region holds any terrain of that kind, which is "solid" by default.
---@param region corbel.Region|corbel.Rect
---@param kind? corbel.Terrain
---@return boolean
function corbel.physics.terrain(region, kind) end

---Returns a list of the entities in the region, oldest first, without those whose body is `dead`.
---With `layers`, it lists only the entities on those layers.
---@param region corbel.Region|corbel.Rect
---@param layers? string|string[]
---@return corbel.Entity[]
function corbel.physics.overlap(region, layers) end

---What stops a ray.
---@class corbel.RayOptions
---@field terrain? corbel.Terrain The kind of terrain that stops the ray; "solid" by default.
---@field layers? string|string[] The layers whose entities stop the ray; none by default.
---@field ignore? corbel.Entity An entity that the ray passes through.

---Where a ray was stopped.
---@class corbel.RayHit
---@field x number The x of the point where the ray stopped.
---@field y number The y of the point where the ray stopped.
---@field normal_x number The x of the surface's normal, which has length 1. The normal is zero if the ray began inside.
---@field normal_y number The y of the surface's normal.
---@field distance number How far the ray went, in pixels.
---@field entity? corbel.Entity The entity that stopped the ray, or nil if terrain did.

---Casts a ray from x1, y1 to x2, y2. Returns where it was first stopped, or nil if nothing was in
---the way.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param options? corbel.RayOptions
---@return corbel.RayHit?
function corbel.physics.raycast(x1, y1, x2, y2, options) end

---Returns an entity's `x` and `y` with their fractions of a pixel, which the fields themselves
---leave out.
---@param entity corbel.Entity
---@return number x
---@return number y
function corbel.physics.exact_position(entity) end

---Sets the speed of game time from the next tick on, from 0 (frozen) to 16; 1 is normal. Ticks and
---updates go on at the same rate, with `dt` scaled.
---@param scale number
function corbel.physics.set_time_scale(scale) end

---How an entity moves and what it collides with. This is `body` in a kind, and what `set_body`
---takes.
---@class corbel.Body
---@field type? "actor"|"ghost"|"solid"|"platform" An "actor" (the default) is stopped by terrain, and a "ghost" by nothing. A "solid" carries and pushes actors, and a "platform" is solid only at its top.
---@field layer? string The body's collision layer; "default" by default.
---@field ignores? string|string[] Layers that the body never meets, whatever `layers` in game.lua says.
---@field drag? number Each second, the body's speed falls by a factor of e to this power; 0 by default.
---@field bounce? number The share of its speed with which the body rebounds from what it hits; 0 by default.
---@field mass? number Impulses are divided by this; 1 by default.
---@field lock_x? boolean If true, the body never moves sideways.
---@field lock_y? boolean If true, the body never moves up or down.
---@field slopes? boolean If false, slopes stop the body as walls do.
---@field one_ways? boolean If false, the body falls through one-way floors and the tops of ladders.
---@field confined? boolean If true, the room's edges stop the body as walls do.
---@field holding? integer If -1 or 1, the body holds on to a moving solid that it touches on that side, and is carried by it.
---@field nudge_up? number How many pixels the body may be shifted to slip round a corner while it rises; 0 by default.
---@field nudge_down? number How many pixels the body may be shifted to slip round a corner while it falls; 0 by default.
---@field nudge_side? number How many pixels the body may be shifted to slip round a corner while it moves sideways; 0 by default.
---@field dead? boolean If true, the body meets only terrain and solids, has no events, and is missed by queries.

---@class corbel.Kind
---@field body? corbel.Body How the entity moves, and what it collides with.
---@field on_touch? fun(self: corbel.Entity, other: corbel.Entity) Runs on each tick in which the entity touches another.
---@field on_hazard? fun(self: corbel.Entity) Runs on each tick in which the entity touches a hazard.
---@field on_crush? fun(self: corbel.Entity, solid?: corbel.Entity) Runs when a solid crushes the entity. Without it, an entity with `hp` is killed and any other is removed.

---A function, or the name of one of the room's methods. It is given the room and the entity.
---@alias corbel.TriggerHandler string|fun(room: corbel.Room, who: corbel.Entity)

---A rectangle of the room that reacts when a body passes through it. A trigger with no rectangle
---takes that of the map's object of the same name.
---@class corbel.Trigger
---@field x? number The left edge.
---@field y? number The top edge.
---@field w? number The width.
---@field h? number The height.
---@field enter? corbel.TriggerHandler Runs when a body comes in.
---@field stay? corbel.TriggerHandler Runs on each later tick that the body is inside.
---@field exit? corbel.TriggerHandler Runs when the body has left, or has died.
---@field once? boolean If true, only the first visit counts, until the room is entered again or the player respawns.
---@field layers? string|string[] The layers whose bodies set the trigger off; "player" by default.
---@field to? string Makes the trigger a door to the room with this id.
---@field at? string The name of the object or trigger in that room at which the player arrives.
---@field press? string An action that the player must press to go through the door.
---@field transition? corbel.DoorTransition How the door hides the screen; the game's `transition` by default. Edition 0.2.
---@field [string] any

---@class corbel.Room
---@field triggers? table<string, corbel.Trigger> The room's triggers, by name.

---@class corbel.GameDef
---@field layers? table<string, table<string, "pass"|"touch"|"block">> The game's collision layers, by name. Each says how it meets other layers, as in `{ crate = { player = "block" } }`.

---@class corbel.Entity
local Entity = {}

---Changes the given settings of the entity's body, and keeps the rest.
---@param settings corbel.Body
function Entity:set_body(settings) end

---Moves the entity by some pixels at once, following slopes and stopping at walls. Returns true if
---it went the whole way. Fractions of a pixel are carried over to the next move; edition 0.1 rounds
---them.
---@param dx number
---@param dy number
---@return boolean arrived
function Entity:move(dx, dy) end

---Adds x and y, in px/s and divided by the body's `mass`, to the entity's velocity.
---@param x number
---@param y number
function Entity:impulse(x, y) end

---Lets the entity fall through the one-way floor that it stands on. Returns false if it stands on
---none.
---@return boolean dropped
function Entity:drop_through() end

---Returns the x and y velocity in px/s of the solid that carries the entity, or 0, 0 if none does.
---@return number vx
---@return number vy
function Entity:lift_speed() end

---Returns whether the entity would be inside something that stops it, if it were moved by `dx` and
---`dy` pixels (0 by default). `h` is a height to try in place of its own.
---@param dx? number
---@param dy? number
---@param h? number
---@return boolean
function Entity:blocked(dx, dy, h) end

---Returns whether the entity would have a floor right under it, if it were moved by `dx` and `dy`
---pixels (0 by default).
---@param dx? number
---@param dy? number
---@return boolean
function Entity:supported(dx, dy) end
